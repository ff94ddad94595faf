package io.gridmate.cli.internal.play;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.render.GameText;
import io.gridmate.render.Ink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A hunter game, and the strategy that it started from. */
public record LiveHunterGame(Strategy strategy, HunterGame game) implements LiveGame {
    LiveHunterGame(Strategy strategy) {
        this(strategy, new HunterGame(strategy));
    }

    @Override
    public Names names() {
        return new Names("hunter", "row", "col");
    }

    @Override
    public void play(DialogueMove move) {
        game.play(new Cell(move.x(), move.y()));
    }

    @Override
    public List<DialogueMove> moves() {
        return game.moves().stream().map(DialogueMove::of).toList();
    }

    @Override
    public Optional<DialogueMove> winningMove() {
        return game.winningMove().map(DialogueMove::of);
    }

    @Override
    public long legalMoveCount() {
        return game.legalMoves().count();
    }

    @Override
    public boolean isDecision() {
        long legal = legalMoveCount();
        // Only a placement has more moves than there are steps, and its winning moves may be too many to list.
        long winning = legal > 2 * Steps.MAX_STEPS
                ? strategy.winningStartCount()
                : game.winningMoves().size();
        return winning > 0 && winning < legal;
    }

    @Override
    public DialogueMove randomMove(RandomGenerator random) {
        long choice = random.nextLong(legalMoveCount());
        return DialogueMove.of(game.legalMoves().skip(choice).findFirst().orElseThrow());
    }

    @Override
    public boolean endsWithoutSurrender() {
        return false;
    }

    @Override
    public void writeBoard(OutputStream out) throws IOException {
        SentBoardWriter.write(game.board(), out);
    }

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
