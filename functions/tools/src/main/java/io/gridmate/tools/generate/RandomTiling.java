package io.gridmate.tools.generate;

import static io.gridmate.tools.generate.DraftBoard.NOWHERE;
import static io.gridmate.tools.generate.DraftBoard.WAYS;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Step;
import io.gridmate.engine.Strategy;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds traps to a shape while dominoes cover every free cell, so that the second player always wins.
 *
 * <p>It starts from a maximum matching, and turns the unmatched cells and some whole dominoes into traps. Then the traps
 * wander: a domino beside a trap turns to cover it, and the end that it leaves becomes the trap. That keeps the count of
 * traps, and breaks up their pairs. It takes linear time and one byte per cell.
 */
final class RandomTiling {
    private static final int TURNS_PER_CELL = 8;

    /** In the order of {@link DraftBoard#WAYS}. */
    private static final String ARROWS = ">v<^";

    private static final byte ADDED_TRAP = '.';

    private final DraftBoard draft;
    private final SeededRandom random;

    /** The partner table, in which the unmatched cells are the added traps. */
    private final byte[] table;

    private int traps;

    RandomTiling(DraftBoard draft, double wantedTraps, SeededRandom random) {
        Board shape = draft.toBoard();
        Strategy matching = Hunter.solve(shape);
        this.draft = draft;
        this.random = random;

        this.table = new byte[draft.rows * draft.cols];
        this.traps = shape.freeCells() - 2 * matching.matchingSize();
        matching.copyPartners(0, table.length, table, 0);

        int dominoes = matching.matchingSize();
        long toRemove = Math.round((wantedTraps - traps) / 2);
        for (int cell = 0; cell < table.length; cell++) {
            if ((table[cell] == '>' || table[cell] == 'v') && random.below(dominoes--) < toRemove) {
                table[partner(cell)] = ADDED_TRAP;
                table[cell] = ADDED_TRAP;
                traps += 2;
                toRemove--;
            }
            if (table[cell] == ADDED_TRAP) {
                draft.trap(cell);
            }
        }
    }

    /** The fewer the traps, the further each wanders, so that the work per cell is the same at any share. */
    void shuffle() {
        for (long i = 0; traps > 0 && i < (long) TURNS_PER_CELL * table.length; i++) {
            int trap = random.below(table.length);
            for (int turn = 0; table[trap] == ADDED_TRAP && turn < table.length / traps; turn++) {
                trap = wander(trap);
            }
        }
    }

    /** Tries one turn of a domino, and returns where the trap is afterwards. */
    private int wander(int trap) {
        int way = random.below(ARROWS.length());
        int pivot = draft.neighbour(trap, WAYS.get(way));
        if (pivot == NOWHERE) {
            return trap;
        }
        int left = partner(pivot);
        draft.free(trap);
        draft.trap(left);
        table[trap] = (byte) ARROWS.charAt(way);
        table[pivot] = (byte) ARROWS.charAt((way + 2) % ARROWS.length());
        table[left] = ADDED_TRAP;
        return left;
    }

    /**
     * How many starts would win if this trap were freed, counting to about {@code most}. It would be the only unmatched
     * cell, so they are the cells that alternating paths reach from it.
     */
    int startsIfFreed(int trap, int most) {
        List<Integer> starts = new ArrayList<>(List.of(trap));
        for (int i = 0; i < starts.size() && starts.size() < most; i++) {
            for (Step way : WAYS) {
                int next = draft.neighbour(starts.get(i), way);
                if (next != NOWHERE && !starts.contains(partner(next))) {
                    starts.add(partner(next));
                }
            }
        }
        return starts.size();
    }

    private int partner(int cell) {
        Step way = WAYS.get(ARROWS.indexOf(table[cell]));
        return cell + way.down() * draft.cols + way.right();
    }
}
