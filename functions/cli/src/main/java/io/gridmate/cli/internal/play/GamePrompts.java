package io.gridmate.cli.internal.play;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.CoinsGame;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Steps;
import io.gridmate.render.CoinsText;
import io.gridmate.render.GameText;
import io.gridmate.render.Ink;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveCoinsGame;
import io.gridmate.tools.dialogue.LiveGame;
import java.util.List;
import java.util.Optional;

/** What a person is shown of a game, and the words that they may use for a move. */
interface GamePrompts {
    static GamePrompts of(LiveGame live) {
        return live instanceof LiveCoinsGame coins
                ? new ForCoins(coins.row(), coins.game())
                : new ForHunter((HunterGame) live.game());
    }

    String draw(Ink ink);

    /** The rules and the way to move. */
    String instructions();

    /** The move that a person means by a word, such as "left". */
    Optional<DialogueMove> moveNamed(String word);

    record ForHunter(HunterGame game) implements GamePrompts {
        @Override
        public String draw(Ink ink) {
            return GameText.draw(game.board(), game.moves(), ink);
        }

        @Override
        public String instructions() {
            Board board = game.board();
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

        @Override
        public Optional<DialogueMove> moveNamed(String word) {
            List<Cell> moves = game.moves();
            Optional<Cell> token = moves.isEmpty() ? game.board().token() : Optional.of(moves.get(moves.size() - 1));
            return token.flatMap(from -> switch (word) {
                case "up", "w" -> Optional.of(new DialogueMove(from.row() - 1, from.col()));
                case "down", "s" -> Optional.of(new DialogueMove(from.row() + 1, from.col()));
                case "left", "a" -> Optional.of(new DialogueMove(from.row(), from.col() - 1));
                case "right", "d" -> Optional.of(new DialogueMove(from.row(), from.col() + 1));
                default -> Optional.empty();
            });
        }
    }

    record ForCoins(RowAndCoins row, CoinsGame game) implements GamePrompts {
        @Override
        public String draw(Ink ink) {
            return CoinsText.draw(row, game.moves(), ink);
        }

        @Override
        public String instructions() {
            return """
                Each move covers a run of empty cells and leaves at least one cell empty.
                You win if the last empty cell is %s.
                Type FROM TO, or one number for one cell. Type quit to give up.""".formatted(row.aliceWins() ? "a B" : "an A");
        }

        @Override
        public Optional<DialogueMove> moveNamed(String word) {
            return DialogueMove.parse(word + " " + word);
        }
    }
}
