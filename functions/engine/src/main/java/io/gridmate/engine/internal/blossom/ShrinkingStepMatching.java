package io.gridmate.engine.internal.blossom;

import static io.gridmate.engine.internal.blossom.StepMatching.UNMATCHED;

import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.ShrinkingMatching;
import org.jspecify.annotations.Nullable;

/** Keeps a matching maximum under any steps. A cell can be left out exactly when its partner can find another. */
final class ShrinkingStepMatching implements ShrinkingMatching {
    private final long[] cells;
    private final StepMatching matching;
    private final PaddedGrid grid;
    /** Made when first needed, since replaying a strategy never searches. */
    private @Nullable BlossomSearch search;

    /** Copies the cells, and takes over their maximum matching. */
    ShrinkingStepMatching(long[] cells, StepMatching maximum) {
        this.cells = cells.clone();
        this.matching = maximum;
        this.grid = maximum.grid;
    }

    @Override
    public boolean contains(int cell) {
        return Bits.get(cells, cell);
    }

    @Override
    public int remove(int cell) {
        int place = grid.placeOf(cell);
        Bits.clear(cells, cell);
        if (search != null) {
            search.close(place);
        }
        return matching.toPartner[place] == UNMATCHED ? Matching.NONE : grid.cellAt(matching.unpair(place));
    }

    @Override
    public boolean uncover(int cell) {
        int place = grid.placeOf(cell);
        int direction = matching.toPartner[place];
        if (direction == UNMATCHED) {
            return true;
        }
        if (search == null) {
            search = new BlossomSearch(matching, cells);
        }
        search.close(place);
        boolean rematched = search.augmentFrom(matching.unpair(place));
        if (!rematched) {
            search.reopenReached();
            matching.pair(place, direction);
        }
        search.open(place);
        return rematched;
    }
}
