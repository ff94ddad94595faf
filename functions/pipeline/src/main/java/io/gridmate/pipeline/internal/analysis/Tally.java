package io.gridmate.pipeline.internal.analysis;

import io.gridmate.formats.internal.record.Outline;
import io.gridmate.formats.internal.record.Result;

/** Boards counted by verdict. */
public record Tally(long first, long second, long rejected) {
    public static final Tally NONE = new Tally(0, 0, 0);

    public static Tally of(Result result) {
        return of(Outline.of(result));
    }

    public static Tally of(Outline outline) {
        if (outline instanceof Outline.Hunt hunt) {
            return solved(hunt.start().isPresent());
        }
        return outline instanceof Outline.Coins coins ? solved(coins.opening().isPresent()) : new Tally(0, 0, 1);
    }

    private static Tally solved(boolean firstWins) {
        return firstWins ? new Tally(1, 0, 0) : new Tally(0, 1, 0);
    }

    public Tally plus(Tally other) {
        return new Tally(first + other.first, second + other.second, rejected + other.rejected);
    }

    public long boards() {
        return first + second + rejected;
    }
}
