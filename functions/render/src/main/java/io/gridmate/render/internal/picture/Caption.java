package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import java.util.Locale;

/** The two lines above a drawing: how to win, and the board's figures. */
public record Caption(String verdict, String figures) {
    public static Caption of(Strategy strategy) {
        Board board = strategy.board();
        return new Caption(
                strategy.start().map(start -> "Play first, at " + start).orElse("Play second"),
                String.join(
                        ", ",
                        board.rows() + "×" + board.cols(),
                        count(board.freeCells(), "free cell", "free cells"),
                        count(strategy.matchingSize(), "domino", "dominoes"),
                        count(strategy.winningStartCount(), "winning start", "winning starts")));
    }

    public static Caption of(RowAndCoins row) {
        return new Caption(
                row.opening()
                        .map(span -> "Alice wins: cover " + span.from() + " to " + span.to())
                        .orElse("Bob wins: play second"),
                count(row.cells().length(), "cell", "cells")
                        + (row.aliceWins() ? ", with an A at an end" : ", with a B at both ends"));
    }

    private static String count(int number, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }
}
