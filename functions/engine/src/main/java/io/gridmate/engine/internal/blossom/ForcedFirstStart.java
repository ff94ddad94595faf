package io.gridmate.engine.internal.blossom;

import io.gridmate.engine.internal.Cancellation;
import io.gridmate.engine.internal.IntQueue;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Makes most of the pairs by Karp and Sipser's rule: a cell with one unmatched neighbour takes it, and when there is no
 * such cell, the first in reading order takes the neighbour that has the fewest others. Linear time.
 */
final class ForcedFirstStart {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final StepMatching matching;
    private final int[] offsets;
    /** For an unmatched cell, how many unmatched neighbours it has. Zero or less for any other place. */
    private final byte[] choices;

    private final IntQueue forced = new IntQueue();

    private ForcedFirstStart(StepMatching empty, long[] free) {
        PaddedGrid grid = empty.grid;
        this.matching = empty;
        this.offsets = grid.offsets;
        this.choices = new byte[grid.size];
        byte[] isFree = grid.spread(free);
        for (int place = grid.origin; place < grid.end(); place += Long.BYTES) {
            Cancellation.check();
            long counts = 0;
            for (int offset : offsets) {
                counts += (long) EIGHT_BYTES.get(isFree, place + offset);
            }
            EIGHT_BYTES.set(choices, place, counts & (255 * (long) EIGHT_BYTES.get(isFree, place)));
        }
    }

    static void match(StepMatching empty, long[] free) {
        ForcedFirstStart start = new ForcedFirstStart(empty, free);
        start.matchCellsWithAtMost(1);
        start.matchCellsWithAtMost(Byte.MAX_VALUE);
    }

    private void matchCellsWithAtMost(int mostChoices) {
        for (int place = matching.grid.origin, end = matching.grid.end(); place < end; place++) {
            if (((choices[place] - 1) & 255) < mostChoices) {
                choose(place);
                while (!forced.isEmpty()) {
                    int next = forced.remove();
                    if (choices[next] > 0) {
                        choose(next);
                    }
                }
            }
        }
    }

    private void choose(int place) {
        Cancellation.check();
        int best = Integer.MAX_VALUE;
        for (int direction = 0; direction < offsets.length; direction++) {
            int others = (choices[place + offsets[direction]] - 1) & 255; // Places that are taken come out largest.
            best = Math.min(best, (others << 8) | direction);
        }
        int partner = place + offsets[best & 255];
        matching.pair(place, best & 255);
        choices[place] = 0;
        choices[partner] = 0;
        for (int offset : offsets) {
            loseChoice(place + offset);
            loseChoice(partner + offset);
        }
    }

    private void loseChoice(int place) {
        if (--choices[place] == 1) {
            forced.add(place);
        }
    }
}
