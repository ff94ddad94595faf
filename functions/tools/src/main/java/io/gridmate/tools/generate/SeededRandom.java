package io.gridmate.tools.generate;

import java.util.SplittableRandom;

/** Seeded random numbers. It draws only whole longs from the JDK, whose bounded draws differ between versions. */
final class SeededRandom {
    private static final int PRECISION = 24;

    private final SplittableRandom random;

    SeededRandom(long seed) {
        this.random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return (int) (((random.nextLong() >>> 32) * bound) >>> 32);
    }

    /**
     * 64 bits, each set with this chance. Each bit compares a random binary fraction with the chance, place by place
     * until they differ, which settles all 64 in about eight draws.
     */
    long bits(double chance) {
        long threshold = Math.round(chance * (1 << PRECISION));
        if (threshold == 1 << PRECISION) {
            return -1;
        }
        long below = 0;
        long undecided = -1;
        for (int place = PRECISION - 1; place >= 0 && undecided != 0; place--) {
            long differs = undecided & random.nextLong();
            below |= differs & -((threshold >>> place) & 1);
            undecided &= ~differs;
        }
        return below;
    }
}
