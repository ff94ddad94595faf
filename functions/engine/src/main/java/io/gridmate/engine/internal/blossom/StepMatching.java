package io.gridmate.engine.internal.blossom;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.ShrinkingBipartiteMatching;
import io.gridmate.engine.internal.ShrinkingMatching;
import java.util.Arrays;

/** A matching for any steps, at one byte per cell. */
public final class StepMatching implements Matching {
    static final byte UNMATCHED = -1;

    final PaddedGrid grid;
    /** For each place, the direction of its partner, or {@link #UNMATCHED}. */
    final byte[] toPartner;

    /** An empty matching. */
    public StepMatching(Adjacency adjacency) {
        this.grid = new PaddedGrid(adjacency);
        this.toPartner = new byte[grid.size];
        Arrays.fill(toPartner, UNMATCHED);
    }

    StepMatching(StepMatching original) {
        this.grid = original.grid;
        this.toPartner = original.toPartner.clone();
    }

    @Override
    public int size() {
        int unmatched = 0;
        for (byte direction : toPartner) {
            unmatched += direction >>> 31;
        }
        return (toPartner.length - unmatched) / 2;
    }

    @Override
    public int partner(int cell) {
        int place = grid.placeOf(cell);
        return toPartner[place] == UNMATCHED ? NONE : grid.cellAt(partnerOf(place));
    }

    @Override
    public void place(int cell, int other) {
        int place = grid.placeOf(cell);
        int offset = grid.placeOf(other) - place;
        int direction = 0;
        while (grid.offsets[direction] != offset) {
            direction++;
        }
        pair(place, direction);
    }

    @Override
    public void lift(int cell, int other) {
        unpair(grid.placeOf(cell));
    }

    /** Pairs a place with its neighbour in this direction. */
    void pair(int place, int direction) {
        toPartner[place] = (byte) direction;
        toPartner[place + grid.offsets[direction]] = (byte) (direction ^ 1);
    }

    int partnerOf(int place) {
        return place + grid.offsets[toPartner[place]];
    }

    /** Parts a matched place from its partner, and returns the partner. */
    int unpair(int place) {
        int partner = partnerOf(place);
        toPartner[place] = UNMATCHED;
        toPartner[partner] = UNMATCHED;
        return partner;
    }

    @Override
    public long[] unmatched(long[] free) {
        long[] unmatched = grid.gather(toPartner, UNMATCHED);
        Arrays.setAll(unmatched, word -> unmatched[word] & free[word]);
        return unmatched;
    }

    @Override
    public long[] missable(long[] free) {
        return BlossomMatcher.missable(new StepMatching(this), free);
    }

    @Override
    public Matching uncovering(long[] free, int cell) {
        StepMatching shifted = new StepMatching(this);
        BlossomSearch search = new BlossomSearch(shifted, free, new Frontier(grid, 1));
        search.close(grid.placeOf(cell));
        search.augmentFrom(shifted.unpair(grid.placeOf(cell)), Long.MAX_VALUE);
        return shifted;
    }

    @Override
    public ShrinkingMatching shrinking(long[] free) {
        return grid.bipartite
                ? new ShrinkingBipartiteMatching(grid.adjacency, free, new StepMatching(this))
                : new ShrinkingBlossomMatching(free, new StepMatching(this));
    }

    @Override
    public void spell(long[] free, int first, int count, byte[] into, int offset) {
        int place = grid.placeOf(first);
        int col = first % grid.cols;
        for (int i = 0; i < count; i++, place++) {
            int direction = toPartner[place];
            char unpaired = Bits.get(free, first + i) ? '.' : '#';
            into[offset + i] = (byte) (direction == UNMATCHED ? unpaired : grid.symbols[direction]);
            if (++col == grid.cols) {
                place += grid.width - col;
                col = 0;
            }
        }
    }
}
