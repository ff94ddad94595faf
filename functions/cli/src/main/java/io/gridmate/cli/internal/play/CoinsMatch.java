package io.gridmate.cli.internal.play;

import io.gridmate.engine.CoinsGame;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.render.internal.picture.CoinsText;
import io.gridmate.render.internal.picture.Ink;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

record CoinsMatch(RowAndCoins row, CoinsGame game) implements Match {
    CoinsMatch(RowAndCoins row) {
        this(row, new CoinsGame(row));
    }

    @Override
    public Names names() {
        return new Names("row-and-coins", "from", "to");
    }

    @Override
    public void play(Move move) {
        game.play(new Span(move.x(), move.y()));
    }

    @Override
    public List<Move> moves() {
        return game.moves().stream().map(CoinsMatch::toMove).toList();
    }

    @Override
    public Optional<Move> winningMove() {
        return game.winningMove().map(CoinsMatch::toMove);
    }

    @Override
    public Move randomMove(RandomGenerator random) {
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
    public boolean hasEndedItself() {
        return game.isOver();
    }

    @Override
    public void writeBoard(OutputStream out) throws IOException {
        out.write(("1 " + row.cells().length() + "\n").getBytes(StandardCharsets.US_ASCII));
        out.write(row.cells().getBytes(StandardCharsets.US_ASCII));
        out.write('\n');
    }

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
    public Optional<Move> moveNamed(String word) {
        return Move.parse(word + " " + word);
    }

    private static Move toMove(Span span) {
        return new Move(span.from(), span.to());
    }
}
