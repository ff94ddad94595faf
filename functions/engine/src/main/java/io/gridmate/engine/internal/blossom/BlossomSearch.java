package io.gridmate.engine.internal.blossom;

import static io.gridmate.engine.internal.Matching.NONE;
import static io.gridmate.engine.internal.blossom.StepMatching.UNMATCHED;

import java.util.function.IntConsumer;

/**
 * Edmonds' search for an augmenting path from one unmatched cell, with the labels of Gabow, "An efficient implementation
 * of Edmonds' algorithm for maximum matching on graphs" (1976).
 *
 * <p>The search grows a tree. A cell is <em>even</em> if an alternating path of even length leads to it from the root.
 * From an even cell the search steps to each open neighbour, closes it, and makes its partner even. A step between two
 * even cells, a <em>bridge</em>, closes a cycle of odd length, a <em>blossom</em>. A path can go round that either way,
 * so all its cells become even, and from then on they count as one cell: the <em>base</em>, which is nearest the root.
 *
 * <p>A search looks at each step from each cell at most once, and takes O(m log n) time for m steps among n cells.
 */
final class BlossomSearch {
    static final int GAINED = -1;
    /** There is no path. Follow with {@link #reopenReached} or {@link #retireReached}. */
    static final int FAILED = -2;

    // The states of a place. Traps and the margin are closed.

    private static final byte CLOSED = 0;
    private static final byte OPEN = 1;
    /** Even, and the search has gone on from it. Until then an even cell is closed. */
    private static final byte SCANNED = 2;
    /** Even in a search that failed. Such a cell stays closed while the board stays as it is. */
    private static final byte MISSABLE = 4;

    /** Added to a label's direction if it is a bridge's. */
    private static final int BRIDGED = 64;

    final Frontier frontier;

    private final StepMatching matching;
    private final PaddedGrid grid;
    private final int[] offsets;
    private final byte[] toPartner;
    private final byte[] state;
    /**
     * How each even cell but the root became even: the direction of the step that reached its partner, or {@link
     * #BRIDGED} plus the direction of the bridge.
     */
    private final byte[] label;
    /** For a bridged cell, the place that its bridge starts from. */
    private final int[] bridge;
    /** For an even cell, another of its blossom that is nearer the base. For a base, minus its turn in the search. */
    private final int[] towardsBase;

    // Fields, so that millions of small searches allocate nothing.
    private final IntConsumer reopen = this::reopenPair;
    private final IntConsumer retire = this::markMissable;

    private int turn;

    BlossomSearch(StepMatching matching, long[] free, Frontier frontier) {
        this.matching = matching;
        this.grid = matching.grid;
        this.offsets = grid.offsets;
        this.toPartner = matching.toPartner;
        this.frontier = frontier;
        this.state = grid.spread(free);
        this.label = new byte[grid.size];
        this.bridge = new int[grid.bipartite ? 0 : grid.size];
        this.towardsBase = new int[bridge.length];
    }

    void close(int place) {
        state[place] = CLOSED;
    }

    void open(int place) {
        state[place] = OPEN;
    }

    boolean isOpen(int place) {
        return state[place] == OPEN;
    }

    boolean isMissable(int place) {
        return state[place] == MISSABLE;
    }

    /** The cells that were even in the searches that were retired. */
    long[] missable() {
        return grid.gather(state, MISSABLE);
    }

    /**
     * Looks for a path from this unmatched place, and returns {@link #GAINED} or {@link #FAILED}. If the frontier's
     * removals reach the limit first, it gives up and returns the even place that it had come to.
     */
    int augmentFrom(int root, long limit) {
        turn = 0;
        makeEven(root, 0);
        for (int place = frontier.remove(); place != NONE; place = frontier.remove()) {
            long open = 0; // A bit for each direction.
            long scanned = 0;
            for (int direction = offsets.length - 1; direction > 0; direction -= 2) {
                int on = state[place + offsets[direction]];
                int back = state[place - offsets[direction]];
                open = (open << 2) | ((on & OPEN) << 1) | (back & OPEN);
                scanned = (scanned << 2) | (on & SCANNED) | ((back & SCANNED) >> 1);
            }
            if (growFrom(place, open)) {
                return GAINED;
            }
            if (frontier.removals() >= limit) {
                reopenReached();
                return place;
            }
            if (!grid.bipartite) {
                state[place] = SCANNED;
                shrinkBlossomsAt(place, scanned);
            }
        }
        return FAILED;
    }

    /** Steps from an even place in these directions. Augments, and says so, if it finds an unmatched cell. */
    private boolean growFrom(int place, long directions) {
        for (long rest = directions; rest != 0; rest &= rest - 1) {
            int direction = Long.numberOfTrailingZeros(rest);
            int near = place + offsets[direction];
            if (toPartner[near] == UNMATCHED) {
                reopenReached(); // Now, while the pairs are still those that the search followed.
                toPartner[near] = (byte) (direction ^ 1);
                rematch(place, direction);
                return true;
            }
            if (state[near] == OPEN) { // It is not if it is the partner of an earlier neighbour.
                state[near] = CLOSED;
                makeEven(matching.partnerOf(near), direction);
            }
        }
        return false;
    }

    /** Matches the root of the search that gave up here, and leaves this place unmatched instead. */
    void moveRootTo(int even) {
        rematch(even, UNMATCHED);
    }

    /** Opens the cells of the last search again, unless they have been. */
    void reopenReached() {
        frontier.clear(reopen);
    }

    /** Leaves the cells of a failed search closed: no augmenting path on this board will ever pass through them. */
    void retireReached() {
        frontier.clear(retire);
    }

    private void reopenPair(int even) {
        state[even] = OPEN;
        state[toPartner[even] == UNMATCHED ? even : matching.partnerOf(even)] = OPEN;
    }

    private void markMissable(int even) {
        state[even] = MISSABLE;
    }

    private void makeEven(int place, int how) {
        state[place] = CLOSED;
        label[place] = (byte) how;
        frontier.add(place);
        if (!grid.bipartite) {
            towardsBase[place] = --turn;
        }
    }

    /** Follows the bridges in these directions. Each bridge is followed once, from the end that is scanned last. */
    private void shrinkBlossomsAt(int place, long directions) {
        int base = baseOf(place);
        for (long rest = directions; rest != 0; rest &= rest - 1) {
            int direction = Long.numberOfTrailingZeros(rest);
            if (towardsBase[place + offsets[direction]] != base) {
                base = shrink(base, place, direction);
            }
        }
    }

    /**
     * Climbs from both ends of a bridge until they meet, and returns the base there. A base had its turn after all those
     * above it, so the end that had its turn later is never the meeting point.
     */
    private int shrink(int base, int from, int direction) {
        int one = base;
        int other = baseOf(from + offsets[direction]);
        while (one != other) {
            int lower = towardsBase[one] < towardsBase[other] ? one : other;
            other = one + other - lower;
            int odd = matching.partnerOf(lower);
            one = baseOf(odd - offsets[label[lower]]);
            makeEven(odd, BRIDGED + direction);
            bridge[odd] = from;
            towardsBase[odd] = one;
            towardsBase[lower] = one;
        }
        return one;
    }

    private int baseOf(int even) {
        int base = even;
        while (towardsBase[base] >= 0) {
            base = towardsBase[base];
        }
        for (int place = even; place != base; ) {
            int next = towardsBase[place];
            towardsBase[place] = base;
            place = next;
        }
        return base;
    }

    /**
     * Gives an even place the partner in this direction, and flips its path to the root. The path from a bridged cell
     * crosses the bridge, so it is flipped from both ends of that. The bridged cells whose second end has to wait form
     * a stack, linked through {@link #towardsBase}.
     */
    private void rematch(int start, int startDirection) {
        int place = start;
        int direction = startDirection;
        int postponed = NONE;
        while (true) {
            int old = toPartner[place];
            toPartner[place] = (byte) direction;
            if (old == UNMATCHED || toPartner[place + offsets[old]] != (old ^ 1)) { // The root, or flipped already.
                if (postponed == NONE) {
                    return;
                }
                direction = (label[postponed] - BRIDGED) ^ 1;
                place = bridge[postponed] - offsets[direction];
                postponed = towardsBase[postponed];
            } else if (label[place] < BRIDGED) {
                direction = label[place];
                toPartner[place + offsets[old]] = (byte) (direction ^ 1);
                place += offsets[old] - offsets[direction];
            } else {
                towardsBase[place] = postponed;
                postponed = place;
                direction = label[place] - BRIDGED;
                place = bridge[place];
            }
        }
    }
}
