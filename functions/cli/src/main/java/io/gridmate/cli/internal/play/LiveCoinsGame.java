package io.gridmate.cli.internal.play;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.engine.CoinsGame;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.render.internal.picture.CoinsText;
import io.gridmate.render.internal.picture.Ink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

record LiveCoinsGame(RowAndCoins row, CoinsGame game) implements LiveGame {
    LiveCoinsGame(RowAndCoins row) {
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
