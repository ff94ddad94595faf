package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.engine.IllegalMoveException;
import io.gridmate.render.Ink;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LineInput;
import io.gridmate.tools.dialogue.LiveGame;
import io.gridmate.tools.dialogue.OpponentIo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A person at a terminal: the board is drawn, and an illegal move is asked for again. */
record PersonIo(LiveGame live, LineInput lines, Terminal terminal) implements OpponentIo {
    private static final Set<String> GIVING_UP = Set.of("quit", "q", "exit", DialogueMove.NONE.toString());

    @Override
    public void tell(DialogueMove move) throws IOException {
        if (live.moves().size() <= 1) {
            terminal.println(GamePrompts.of(live).instructions());
        }
        terminal.println(move.isNone() ? "\nYou move first." : "\nGridmate plays " + move + ".");
        print(GamePrompts.of(live).draw(Ink.forTerminal()));
    }

    @Override
    public boolean takeTurn() throws IOException {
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
        Optional<DialogueMove> move =
                DialogueMove.parse(answer).or(() -> GamePrompts.of(live).moveNamed(answer));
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

    @Override
    public void finish() throws IOException {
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
