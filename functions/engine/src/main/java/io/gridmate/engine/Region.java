package io.gridmate.engine;

import java.util.List;

/**
 * Free cells that steps connect with each other and with no others. A game never leaves the region that it starts in.
 *
 * @param first the region's first cell in reading order
 * @param missable how many of its cells some maximum matching leaves out
 * @param bottlenecks how many other cells are one step from those
 * @param uncovered how many of its cells every maximum matching leaves out
 * @param cellsToTrap those of {@link Explanation#cellsToTrap()} that are in the region: all {@code uncovered} of them, or
 *     {@link #MOST_LISTED} if that is fewer
 */
public record Region(Cell first, int cells, int missable, int bottlenecks, int uncovered, List<Cell> cellsToTrap) {
    /** The most cells in {@link #cellsToTrap()}. */
    public static final int MOST_LISTED = 20;

    public Region {
        cellsToTrap = List.copyOf(cellsToTrap);
    }

    /**
     * Into how many connected groups the missable cells fall. Each has an odd size, so one of its cells stays uncovered
     * unless a bottleneck takes it. When steps change colour, every group is a single cell.
     */
    public int groups() {
        return bottlenecks + uncovered;
    }
}
