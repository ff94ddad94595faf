package io.gridmate.cli.internal.play;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.engine.CoinsGame;
import io.gridmate.engine.Player;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.render.CoinsText;
import io.gridmate.render.Ink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A game of row and coins. The player to move is winning unless the other has more ends: see {@link CoinsGame}. */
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

    /** While both letters are left, the worst move costs two ends. It loses unless the lead is larger than that. */
    @Override
    public boolean isDecision() {
        List<Span> stretches = game.emptyStretches();
        int lead = stretches.stream()
                .mapToInt(stretch -> lead(stretch.from(), stretch.to()))
                .sum();
        IntStream empty =
                stretches.stream().flatMapToInt(stretch -> IntStream.rangeClosed(stretch.from(), stretch.to()));
        return lead >= 0 && lead <= 2 && !game.isOver() && empty.anyMatch(cell -> end(cell) < 0);
    }

    /** By how much a legal move changes its player's lead in ends. */
    public int gainOf(DialogueMove move) {
        Span stretch = game.emptyStretches().stream()
                .filter(each -> each.to() >= move.y())
                .findFirst()
                .orElseThrow();
        return lead(stretch.from(), move.x() - 1)
                + lead(move.y() + 1, stretch.to())
                - lead(stretch.from(), stretch.to());
    }

    /** What a stretch of empty cells adds to the lead of the player to move. */
    private int lead(int from, int to) {
        return from > to ? 0 : end(from) + end(to);
    }

    private int end(int cell) {
        return (row.cells().charAt(cell) == 'A') == (game.toMove() == Player.FIRST) ? 1 : -1;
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

    private static DialogueMove toMove(Span span) {
        return new DialogueMove(span.from(), span.to());
    }
}
