package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.BlockCost.STEP_DOWN;
import static io.gridmate.engine.internal.matching.Blocks.COST;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Directions;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GoalDistancesTest {
    private static final int ROWS = 17;
    private static final int COLS = 47;

    @Test
    void distancesFollowACorridorInsteadOfCrossingItsWall() {
        Blocks blocks = corridor();

        GoalDistances.measure(blocks, Band.whole(blocks), 0);

        long[] waves = IntStream.range(1, blocks.end)
                .mapToLong(block -> blocks.words[block * WORDS + COST] / STEP_DOWN)
                .toArray();
        assertThat(waves).containsExactly(6, 5, 4, 7, 7, 3, 0, 1, 2);
    }

    @Test
    void measuringChangesNothingButTheCosts() {
        Blocks blocks = corridor();
        long[] before = blocks.words.clone();

        GoalDistances.measure(blocks, Band.whole(blocks), 0);

        for (int block = 1; block < blocks.end; block++) {
            blocks.words[block * WORDS + COST] = 0;
        }
        assertThat(blocks.words).isEqualTo(before);
    }

    /**
     * The top, right and bottom edges of three by three blocks. The corridor's only unmatched cell is at its bottom left
     * end. A lone cell of the other colour lies off it.
     */
    private static Blocks corridor() {
        long[] free = Bits.allocate(ROWS * COLS);
        for (int cell = 0; cell < ROWS * COLS; cell++) {
            if (cell < COLS || cell % COLS == COLS - 1 || cell / COLS == ROWS - 1) {
                Bits.set(free, cell);
            }
        }
        Bits.set(free, 9 * COLS);
        Directions sides = new Directions(new int[] {0, 0, -1, 1}, new int[] {-1, 1, 0, 0}, "<>^v");
        Adjacency adjacency = new Adjacency(ROWS, COLS, sides, null);
        Blocks blocks = new Blocks(adjacency);
        int end = (ROWS - 1) * COLS;
        Bits.clear(free, end);
        new BlockCodec(blocks).load(Band.whole(blocks), free, adjacency);
        GreedyStart.match(blocks);
        new BandMatcher(blocks, Band.whole(blocks), 1).finish();
        for (int word : new int[] {Blocks.LONE, Blocks.OPEN}) {
            blocks.words[(blocks.end - blocks.across) * WORDS + word] |= 1;
        }
        IntStream.range(1, blocks.end).forEach(block -> blocks.words[block * WORDS + COST] = 0);
        return blocks;
    }
}
