package io.gridmate.engine.internal.matching;

import java.util.ArrayList;
import java.util.List;

/**
 * Whole rows of blocks that one thread works on alone. The cut depends on the board's shape and nothing else, which is
 * why any number of threads finds the same matching.
 *
 * @param first the first block
 * @param end one past the last block
 */
record Band(int first, int end) {
    private static final int MOST = 8;
    private static final int FEWEST_BLOCKS = 16_384;
    private static final int FEWEST_BLOCK_ROWS = 64;

    static Band whole(Blocks blocks) {
        return new Band(1, blocks.end);
    }

    /** How many bands the board is first cut into: a power of two, so that they share out evenly and merge in pairs. */
    static int mostFor(Blocks blocks) {
        int room = Math.min(blocks.end / FEWEST_BLOCKS, blocks.down() / FEWEST_BLOCK_ROWS);
        return Integer.highestOneBit(Math.max(1, Math.min(MOST, room)));
    }

    static List<Band> cut(Blocks blocks, int count) {
        List<Band> bands = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            bands.add(new Band(
                    1 + blocks.down() * i / count * blocks.across,
                    1 + blocks.down() * (i + 1) / count * blocks.across));
        }
        return bands;
    }

    /** The blocks that may be visited. A visit also writes to those around, so rows next to another band are left out. */
    Band interior(Blocks blocks) {
        return new Band(first == 1 ? first : first + blocks.across, end == blocks.end ? end : end - blocks.across);
    }

    int size() {
        return end - first;
    }

    boolean contains(int block) {
        return block >= first && block < end;
    }
}
