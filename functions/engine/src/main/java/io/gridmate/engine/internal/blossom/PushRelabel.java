package io.gridmate.engine.internal.blossom;

import static io.gridmate.engine.internal.blossom.StepMatching.UNMATCHED;

import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Cancellation;
import io.gridmate.engine.internal.IntList;
import io.gridmate.engine.internal.IntQueue;
import java.util.Arrays;
import java.util.Optional;

/**
 * Completes a matching where every step changes colour, by push-relabel as in Kaya, Langguth, Manne and Uçar,
 * "Push-relabel based algorithms for the maximum transversal problem" (2013).
 *
 * <p>The unmatched cells of the scarcer colour are <em>roots</em>, and the others <em>goals</em>. A round labels each cell
 * of the goals' colour with its distance from one. Then each root takes its lowest neighbour, whose old partner becomes
 * a root instead. Labels belong to cells and not to areas, so they lead the way however long the steps are. A round takes
 * linear time, and gains a pair unless every path is too long for a label.
 */
final class PushRelabel {
    private static final char UNREACHED = Character.MAX_VALUE;
    /** A push takes about as long as labelling this many cells, and a round spends equally on both. */
    private static final int LABELS_PER_PUSH = 3;

    private final StepMatching matching;
    private final PaddedGrid grid;
    private final long[] free;
    private final char[] label;
    /** A bit for each free place that the round has not stepped to. */
    private final long[] unseen;

    private final IntList reached = new IntList();
    private final IntList wave = new IntList();
    private final IntQueue roots = new IntQueue();

    PushRelabel(StepMatching matching, long[] free) {
        this.matching = matching;
        this.grid = matching.grid;
        this.free = free;
        this.label = new char[grid.size];
        this.unseen = Bits.allocate(grid.size);
    }

    /** Returns the cells that some maximum matching leaves out, or nothing if this one is still not maximum. */
    Optional<long[]> complete() {
        long[] unmatched = matching.unmatched(free);
        long[] black = Bits.keep(unmatched.clone(), cell -> grid.adjacency.colourOf(cell) == 0);
        long[] white = Bits.keep(unmatched, cell -> !Bits.get(black, cell));
        long[] goals = Bits.count(black) < Bits.count(white) ? white : black;
        for (int labelled = startRound(goals); !roots.isEmpty(); labelled = startRound(goals)) {
            if (!pushRoots(labelled / LABELS_PER_PUSH + grid.size / Long.SIZE)) {
                return Optional.empty();
            }
        }
        labelFrom(matching.unmatched(free)); // The goals lead nowhere new, so this adds the other colour.
        return Optional.of(Bits.keep(free.clone(), cell -> label[grid.placeOf(cell)] != UNREACHED));
    }

    private int startRound(long[] goals) {
        roots.clear();
        Arrays.fill(label, UNREACHED);
        grid.markPlaces(free, unseen);
        return labelFrom(Bits.keep(goals, cell -> matching.toPartner[grid.placeOf(cell)] == UNMATCHED));
    }

    /**
     * Searches breadth first, queues the roots that it meets, and returns how many cells it labelled. A wave's partners are
     * looked up in a loop of their own, so that the processor can wait for many cells' memory at once.
     */
    private int labelFrom(long[] goals) {
        for (int goal = Bits.next(goals, 0); goal >= 0; goal = Bits.next(goals, goal + 1)) {
            stepFrom(grid.placeOf(goal), 0);
        }
        int labelled = 0;
        for (int distance = 1; reached.size() > 0; distance++) {
            Cancellation.check();
            crossPairs();
            for (int i = 0; i < wave.size(); i++) {
                stepFrom(wave.get(i), Math.min(distance, UNREACHED - 1));
            }
            labelled += wave.size();
        }
        return labelled;
    }

    private void stepFrom(int place, int distance) {
        label[place] = (char) distance;
        long ways = 0; // A bit for each direction.
        for (int direction = grid.offsets.length - 1; direction > 0; direction -= 2) {
            int on = place + grid.offsets[direction];
            int back = place - grid.offsets[direction];
            ways = (ways << 2) | (((unseen[on >>> 6] >>> on) & 1) << 1) | ((unseen[back >>> 6] >>> back) & 1);
        }
        for (; ways != 0; ways &= ways - 1) {
            int near = place + grid.offsets[Long.numberOfTrailingZeros(ways)];
            Bits.clear(unseen, near);
            reached.add(near);
        }
    }

    private void crossPairs() {
        wave.clear();
        for (int i = 0; i < reached.size(); i++) {
            int place = reached.get(i);
            if (matching.toPartner[place] == UNMATCHED) {
                roots.add(place);
            } else {
                wave.add(matching.partnerOf(place));
            }
        }
        reached.clear();
    }

    /** Each root keeps its turn for as long as it goes downhill. Says whether any reached a goal. */
    private boolean pushRoots(int budget) {
        boolean gained = false;
        for (int pushes = 0; pushes <= budget && !roots.isEmpty(); ) {
            Cancellation.check();
            int root = roots.remove();
            for (int height = UNREACHED; root >= 0; pushes++) {
                int lowest = Integer.MAX_VALUE; // A label above a direction.
                int second = Integer.MAX_VALUE;
                for (int direction = 0; direction < grid.offsets.length; direction++) {
                    int choice = label[root + grid.offsets[direction]] << 8 | direction;
                    second = Math.min(second, Math.max(lowest, choice));
                    lowest = Math.min(lowest, choice);
                }
                if (lowest >> 8 >= height) {
                    if (height != UNREACHED) {
                        roots.add(root);
                    }
                    break;
                }
                height = lowest >> 8;
                root = take(root, lowest & 255, (second >> 8) + 1);
                gained |= root < 0;
            }
        }
        return gained;
    }

    /** Pairs a root with a neighbour, whose way on is now the root's next best. Returns its old partner, or -1. */
    private int take(int root, int direction, int newLabel) {
        int taken = root + grid.offsets[direction];
        int left = matching.toPartner[taken] == UNMATCHED ? -1 : matching.unpair(taken);
        matching.pair(root, direction);
        label[taken] = (char) Math.min(newLabel, UNREACHED);
        return left;
    }
}
