package io.gridmate.engine;

import java.util.Optional;

/** A row of cells marked {@code A} or {@code B}. Alice, who moves first, wins exactly when an end cell is an A. */
public record RowAndCoins(String cells) {
    /** Throws IllegalArgumentException unless there are two or more cells, each {@code A} or {@code B}. */
    public RowAndCoins {
        if (cells.length() < 2 || !cells.chars().allMatch(cell -> cell == 'A' || cell == 'B')) {
            throw new IllegalArgumentException("a row has two or more cells, each A or B");
        }
    }

    public boolean aliceWins() {
        return opening().isPresent();
    }

    /** Alice's winning move, which leaves one A; empty when Bob wins. */
    public Optional<Span> opening() {
        int last = cells.length() - 1;
        if (cells.charAt(0) == 'A') {
            return Optional.of(new Span(1, last));
        }
        return cells.charAt(last) == 'A' ? Optional.of(new Span(0, last - 1)) : Optional.empty();
    }
}
