package io.gridmate.tools.dialogue;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.engine.CoinsGame;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A game of row and coins.  */
public record LiveCoinsGame(RowAndCoins row, CoinsGame game) implements LiveGame {
    public LiveCoinsGame(RowAndCoins row) {
        this(row, new CoinsGame(row));
    }

    @Override
    public Names names() {
        return new Names("row-and-coins", "from", "to");
    }

    @Override
    public void play(DialogueMove move) {
        game.play(new Span(move.x(), move.y()));
    }

    @Override
    public List<DialogueMove> moves() {
        return game.moves().stream().map(LiveCoinsGame::toMove).toList();
    }

    @Override
    public Optional<DialogueMove> winningMove() {
        return game.winningMove().map(LiveCoinsGame::toMove);
    }

    @Override
    public long legalMoveCount() {
        List<Span> stretches = game.emptyStretches();
        long spans = stretches.stream()
                .mapToLong(stretch -> stretch.to() - stretch.from() + 1)
                .map(length -> length * (length + 1) / 2)
                .sum();
        return stretches.size() == 1 ? spans - 1 : spans;
    }

    @Override
    public boolean isDecision() {
        return game.isDecision();
    }

    @Override
    public DialogueMove randomMove(RandomGenerator random) {
        List<Span> stretches = game.emptyStretches();
        while (true) {
            Span stretch = stretches.get(random.nextInt(stretches.size()));
            int one = random.nextInt(stretch.from(), stretch.to() + 1);
            int other = random.nextInt(stretch.from(), stretch.to() + 1);
            Span move = new Span(Math.min(one, other), Math.max(one, other));
            if (stretches.size() > 1 || !move.equals(stretch)) {
                return toMove(move);
            }
        }
    }

    @Override
    public boolean endsWithoutSurrender() {
        return game.isOver();
    }

    @Override
    public void writeBoard(OutputStream out) throws IOException {
        out.write(("1 " + row.cells().length() + "\n" + row.cells() + "\n").getBytes(US_ASCII));
    }

    private static DialogueMove toMove(Span span) {
        return new DialogueMove(span.from(), span.to());
    }
}
