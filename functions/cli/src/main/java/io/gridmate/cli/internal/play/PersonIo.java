package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.IllegalMoveException;
import io.gridmate.engine.Steps;
import io.gridmate.render.CoinsText;
import io.gridmate.render.GameText;
import io.gridmate.render.Ink;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LineInput;
import io.gridmate.tools.dialogue.LiveGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A person at a terminal: the board is drawn, and an illegal move is asked for again. */
record PersonIo(LiveGame live, LineInput lines, Terminal terminal) {
    private static final Set<String> GIVING_UP = Set.of("quit", "q", "exit", DialogueMove.NONE.toString());

    void tell(DialogueMove move) throws IOException {
        if (live.moves().size() <= 1) {
            terminal.println(instructions());
        }
        terminal.println(move.isNone() ? "\nYou move first." : "\nGridmate plays " + move + ".");
        print(
                live instanceof LiveGame.Coins coins
                        ? CoinsText.draw(coins.row(), coins.game().moves(), Ink.forTerminal())
                        : GameText.draw(hunt().board(), hunt().moves(), Ink.forTerminal()));
    }

    private String instructions() {
        if (live instanceof LiveGame.Coins coins) {
            return """
        Each move covers a run of empty cells and leaves at least one cell empty.
        You win if the last empty cell is %s.
        Type FROM TO, or one number for one cell. Type quit to give up.""".formatted(coins.row().aliceWins() ? "a B" : "an A");
        }
        Board board = hunt().board();
        boolean sideSteps = board.steps().equals(Steps.SIDE);
        return (board.token().isPresent()
                        ? "The token is on the board already. Each move"
                        : "The first move puts the token on any free cell. Each later move")
                + " steps to an unvisited cell.\n"
                + (sideSteps ? "A step goes up, down, left or right" : "The steps are " + board.steps())
                + (board.walls().isPresent() ? ", and never through a wall" : "")
                + ". Whoever cannot move loses.\nType ROW COL"
                + (sideSteps ? ", or a step: up, down, left, right (w, s, a, d)" : "")
                + ". Type quit to give up.";
    }

    boolean takeTurn() throws IOException {
        while (!live.game().isOver()) {
            print("Your move: ");
            Optional<String> answer = lines.next().map(PersonIo::tidy);
            if (answer.isEmpty()) {
                terminal.println("");
                return false;
            } else if (GIVING_UP.contains(answer.get())) {
                return false;
            } else if (tryMove(answer.get())) {
                return true;
            }
        }
        terminal.println("You have no move.");
        return false;
    }

    private boolean tryMove(String answer) throws IOException {
        Optional<DialogueMove> move = DialogueMove.parse(answer).or(() -> moveNamed(answer));
        if (move.isEmpty()) {
            String form = (live.names().x() + " " + live.names().y()).toUpperCase(Locale.ROOT);
            terminal.println("Type " + form + ", or quit.");
            return false;
        }
        try {
            live.play(move.get());
            return true;
        } catch (IllegalMoveException illegal) {
            terminal.println("Not allowed: " + illegal.getMessage() + ".");
            return false;
        }
    }

    /** The move that a person means by one word, such as "left". */
    private Optional<DialogueMove> moveNamed(String word) {
        if (live instanceof LiveGame.Coins) {
            return DialogueMove.parse(word + " " + word);
        }
        List<Cell> moves = hunt().moves();
        Optional<Cell> token = moves.isEmpty() ? hunt().board().token() : Optional.of(moves.get(moves.size() - 1));
        return token.flatMap(from -> switch (word) {
            case "up", "w" -> Optional.of(new DialogueMove(from.row() - 1, from.col()));
            case "down", "s" -> Optional.of(new DialogueMove(from.row() + 1, from.col()));
            case "left", "a" -> Optional.of(new DialogueMove(from.row(), from.col() - 1));
            case "right", "d" -> Optional.of(new DialogueMove(from.row(), from.col() + 1));
            default -> Optional.empty();
        });
    }

    private HunterGame hunt() {
        return (HunterGame) live.game();
    }

    void finish() throws IOException {
        if (live.endsWithoutSurrender()) {
            terminal.println("One cell is left.");
        }
        terminal.println("Gridmate wins.");
    }

    /** People write (1,2) as readily as 1 2. */
    private static String tidy(String line) {
        return line.replaceAll("[(),\\s]+", " ").strip().toLowerCase(Locale.ROOT);
    }

    private void print(String text) throws IOException {
        terminal.out().write(text.getBytes(StandardCharsets.UTF_8));
    }
}
