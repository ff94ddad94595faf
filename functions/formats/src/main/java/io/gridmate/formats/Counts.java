package io.gridmate.formats;

import io.gridmate.engine.Player;
import java.util.Optional;

/** How many boards the first player wins, how many the second player wins, and how many were rejected. */
public record Counts(long first, long second, long rejected) {
    public static final Counts NONE = new Counts(0, 0, 0);

    /** The counts of one board. */
    public static Counts of(Summary summary) {
        Optional<Player> winner = summary.winner();
        if (winner.isEmpty()) {
            return new Counts(0, 0, 1);
        }
        return winner.get() == Player.FIRST ? new Counts(1, 0, 0) : new Counts(0, 1, 0);
    }

    public Counts plus(Counts other) {
        return new Counts(first + other.first, second + other.second, rejected + other.rejected);
    }

    public long boards() {
        return first + second + rejected;
    }
}
