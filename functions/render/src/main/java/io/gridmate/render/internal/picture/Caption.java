package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import java.util.Locale;

/** The two lines above a drawing: how to win, and the board's figures. */
public record Caption(String verdict, String figures) {
    public static Caption of(Strategy strategy) {
        String pairs = strategy.board().steps().equals(Steps.SIDE)
                ? count(strategy.matchingSize(), "domino", "dominoes")
                : count(strategy.matchingSize(), "pair", "pairs");
        return new Caption(
                strategy.start().map(start -> "Play first, at " + start).orElse("Play second"),
                describe(strategy.board()) + ", " + pairs + ", "
                        + count(strategy.winningStartCount(), "winning start", "winning starts"));
    }

    public static Caption of(Explanation explanation) {
        return new Caption(
                winner(explanation.strategy()),
                describe(explanation.strategy().board()) + ", " + count(explanation.uncovered(), "stays", "stay")
                        + " uncovered");
    }

    public static Caption of(RowAndCoins row) {
        return new Caption(
                row.opening()
                        .map(span -> "Alice wins: cover " + span.from() + " to " + span.to())
                        .orElse("Bob wins: play second"),
                count(row.cells().length(), "cell", "cells")
                        + (row.aliceWins() ? ", with an A at an end" : ", with a B at both ends"));
    }

    static String winner(Strategy strategy) {
        return strategy.playsFirst() ? "The first player wins" : "The second player wins";
    }

    private static String describe(Board board) {
        Steps steps = board.steps();
        String moves = steps.equals(Steps.KING) || steps.equals(Steps.KNIGHT) ? steps.toString() : "custom";
        return board.rows() + "×" + board.cols() + ", " + (steps.equals(Steps.SIDE) ? "" : moves + " steps, ")
                + count(board.freeCells(), "free cell", "free cells");
    }

    static String count(int number, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }
}
