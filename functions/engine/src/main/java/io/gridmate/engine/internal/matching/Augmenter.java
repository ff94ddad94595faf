package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.Blocks.FORWARD;
import static io.gridmate.engine.internal.matching.Blocks.FROM_FORWARD;
import static io.gridmate.engine.internal.matching.Blocks.FROM_VERTICAL;
import static io.gridmate.engine.internal.matching.Blocks.LONE;
import static io.gridmate.engine.internal.matching.Blocks.VERTICAL;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

/** Gains a domino by shifting all those along a path that a {@link PathSearch} found. A cell is {@code 64 * block + bit}. */
final class Augmenter {
    /** What to add to a cell to step to a neighbour, by colour, bit and direction (twin, side, above, below). */
    private static final int[] STEPS = new int[2 * 64 * 4];

    /** How many rows of blocks the same step goes down besides. */
    private static final byte[] DESCENTS = new byte[STEPS.length];

    static {
        for (int place = 0; place < 2 * 64; place++) {
            int colour = place / 64;
            int row = place / 8 % 8;
            int pair = place % 8;
            int west = pair == 0 ? 7 - 64 : -1;
            int east = pair == 7 ? 64 - 7 : 1;
            STEPS[4 * place + 1] = (row + colour) % 2 == 0 ? west : east;
            STEPS[4 * place + 2] = row == 0 ? 56 : -8;
            STEPS[4 * place + 3] = row == 7 ? -56 : 8;
            DESCENTS[4 * place + 2] = (byte) (row == 0 ? -1 : 0);
            DESCENTS[4 * place + 3] = (byte) (row == 7 ? 1 : 0);
        }
    }

    private final long[] words;
    private final int blockRow;
    private final int nearColour;
    private final int farColour;

    Augmenter(Blocks blocks, int nearColour) {
        this.words = blocks.words;
        this.blockRow = 64 * blocks.across;
        this.nearColour = nearColour;
        this.farColour = 1 - nearColour;
    }

    /**
     * Walks from the unmatched far cell back to the root, matching each far cell to the near one it was reached from.
     * Returns how many dominoes it laid.
     */
    int augmentFrom(int end) {
        words[(end >> 6) * WORDS + LONE + farColour] ^= 1L << end;
        int far = end;
        for (int laid = 1; ; laid++) {
            int farAt = (far >> 6) * WORDS;
            long vertical = (words[farAt + FROM_VERTICAL] >>> far) & 1;
            long forward = (words[farAt + FROM_FORWARD] >>> far) & 1;
            exchange(farAt + VERTICAL + farColour, far, vertical);
            exchange(farAt + FORWARD + farColour, far, forward);

            int near = step(far, farColour, vertical, forward);
            int nearAt = (near >> 6) * WORDS + nearColour;
            long wasVertical = exchange(nearAt + VERTICAL, near, vertical);
            long wasForward = exchange(nearAt + FORWARD, near, forward ^ vertical); // Above and below are opposites.
            if ((words[nearAt + LONE] & (1L << near)) != 0) {
                words[nearAt + LONE] ^= 1L << near;
                return laid;
            }
            far = step(near, nearColour, wasVertical, wasForward);
        }
    }

    private int step(int cell, int colour, long vertical, long forward) {
        int step = 4 * (64 * colour + (cell & 63)) + (int) (2 * vertical + forward);
        return cell + STEPS[step] + DESCENTS[step] * blockRow;
    }

    /** Sets the cell's bit of a word, and returns what it was. */
    private long exchange(int word, int cell, long bit) {
        long was = (words[word] >>> cell) & 1;
        words[word] ^= (was ^ bit) << cell;
        return was;
    }
}
