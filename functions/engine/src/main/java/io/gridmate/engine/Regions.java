package io.gridmate.engine;

import java.util.List;

/**
 * The connected regions of a board.
 *
 * @param count how many there are
 * @param largest some or all of them, the largest first, and equal ones in reading order
 */
public record Regions(int count, List<Region> largest) {
    public Regions {
        largest = List.copyOf(largest);
    }
}
