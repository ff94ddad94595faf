package io.gridmate.render;

import static io.gridmate.render.ExplanationWords.count;

import io.gridmate.engine.Board;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * How to win a board, or why a side wins it, for a terminal or as a picture.
 *
 * @param figures the board's size and counts, in a line
 * @param reasons paragraphs that say why that side wins; none for a hunter strategy
 * @param text the drawing for a terminal, with its key
 */
public record Drawing(
        String verdict, String figures, List<String> reasons, Function<Ink, String> text, Supplier<Picture> picture) {

    public static Drawing of(Strategy strategy, Window window) {
        Window area = window.on(strategy.board());
        String pairs = strategy.board().steps().equals(Steps.SIDE)
                ? count(strategy.matchingSize(), "domino", "dominoes")
                : count(strategy.matchingSize(), "pair", "pairs");
        return new Drawing(
                strategy.start().map(start -> "Play first, at " + start).orElse("Play second"),
                describe(strategy.board()) + ", " + pairs + ", "
                        + count(strategy.winningStartCount(), "winning start", "winning starts"),
                List.of(),
                ink -> StrategyText.draw(strategy, area, ink),
                () -> Picture.of(Overlay.of(strategy), area));
    }

    /** Of a board in several regions, the reasons describe only the largest {@code mostRegions}. */
    public static Drawing of(Explanation explanation, Window window, int mostRegions) {
        Board board = explanation.strategy().board();
        Flip flip = new Flip(explanation);
        ExplanationWords words = new ExplanationWords(explanation, explanation.strategy(), board, flip);
        return new Drawing(
                words.winner(),
                describe(board) + ", " + count(explanation.uncovered(), "stays", "stay") + " uncovered",
                words.paragraphs(mostRegions),
                ink -> new ExplanationText(explanation, flip, ink).draw(window.on(board)),
                () -> Picture.of(Overlay.of(explanation, flip::contains), window.on(board)));
    }

    public static Drawing of(RowAndCoins row) {
        String reason = row.aliceWins()
                ? "Alice wins: an end cell is an A, so she covers all the others at once."
                : "Bob wins: both end cells are B. Alice cannot cover both in one move, and Bob plays to keep one for last.";
        return new Drawing(
                row.opening()
                        .map(span -> "Alice wins: cover " + span.from() + " to " + span.to())
                        .orElse("Bob wins: play second"),
                count(row.cells().length(), "cell", "cells")
                        + (row.aliceWins() ? ", with an A at an end" : ", with a B at both ends"),
                List.of(reason),
                ink -> CoinsText.draw(row, row.opening().stream().toList(), ink),
                () -> new CoinsPicture(row));
    }

    private static String describe(Board board) {
        Steps steps = board.steps();
        String moves = steps.equals(Steps.KING) || steps.equals(Steps.KNIGHT) ? steps.toString() : "custom";
        return board.rows() + "×" + board.cols() + ", " + (steps.equals(Steps.SIDE) ? "" : moves + " steps, ")
                + count(board.freeCells(), "free cell", "free cells");
    }
}
