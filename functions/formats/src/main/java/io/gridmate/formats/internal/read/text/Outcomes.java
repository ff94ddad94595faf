package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.layout.Grid;
import java.util.List;
import java.util.Objects;

/** Passes on what came of each block of a text. A rejection goes with the options that would mend it. */
interface Outcomes {
    void grid(Origin origin, Grid grid);

    void coins(Origin origin, RowAndCoins row);

    /** The blocks are those that the failure costs. */
    void reject(Origin origin, BadBoard failure, List<Attempt> blocks);

    default void put(Attempt block) {
        if (block.grid() != null) {
            grid(block.origin(), block.grid());
        } else {
            reject(block.origin(), Objects.requireNonNull(block.failure()), List.of(block));
        }
    }
}
