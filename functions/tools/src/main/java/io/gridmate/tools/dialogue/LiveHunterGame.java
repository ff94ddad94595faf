package io.gridmate.tools.dialogue;

import io.gridmate.engine.Cell;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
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
}
