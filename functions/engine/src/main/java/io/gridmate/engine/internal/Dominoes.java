package io.gridmate.engine.internal;

/** A matching at two bits per cell. Cells are numbered in reading order, and a domino is marked at its first cell. */
public final class Dominoes {
    /** Stands for "no cell". */
    public static final int NONE = -1;

    final int rows;
    final int cols;
    /** Cells matched to the cell on their right. */
    final long[] across;
    /** Cells matched to the cell below. */
    final long[] down;

    public Dominoes(int rows, int cols) {
        this(rows, cols, Bits.allocate(rows * cols), Bits.allocate(rows * cols));
    }

    /** Takes over the two sets, which must be as long as {@link Bits#allocate} makes them. */
    public Dominoes(int rows, int cols, long[] across, long[] down) {
        this.rows = rows;
        this.cols = cols;
        this.across = across;
        this.down = down;
    }

    public Dominoes copy() {
        return new Dominoes(rows, cols, across.clone(), down.clone());
    }

    public int size() {
        return Bits.count(across) + Bits.count(down);
    }

    /** The cell's partner, or {@link #NONE}. */
    public int partner(int cell) {
        if (Bits.get(across, cell)) {
            return cell + 1;
        }
        if (Bits.get(down, cell)) {
            return cell + cols;
        }
        if (cell >= 1 && Bits.get(across, cell - 1)) {
            return cell - 1;
        }
        return cell >= cols && Bits.get(down, cell - cols) ? cell - cols : NONE;
    }

    /** The cell on one of the four sides, numbered 0 to 3, or {@link #NONE} beyond the edge. */
    public int neighbour(int cell, int side) {
        return switch (side) {
            case 0 -> cell % cols == 0 ? NONE : cell - 1;
            case 1 -> (cell + 1) % cols == 0 ? NONE : cell + 1;
            case 2 -> cell < cols ? NONE : cell - cols;
            default -> cell + cols >= rows * cols ? NONE : cell + cols;
        };
    }

    /** Joins two adjacent, unmatched cells. */
    public void place(int cell, int other) {
        Bits.set(Math.abs(cell - other) == cols ? down : across, Math.min(cell, other));
    }

    /** Parts two cells that are partners. */
    public void lift(int cell, int other) {
        Bits.clear(Math.abs(cell - other) == cols ? down : across, Math.min(cell, other));
    }

    /** The free cells that no domino covers. */
    public long[] unmatched(long[] free) {
        long[] unmatched = new long[free.length];
        for (int word = 0; word < free.length - 1; word++) {
            int first = word << 6;
            long covered = across[word] | down[word] | Bits.window(across, first - 1) | Bits.window(down, first - cols);
            unmatched[word] = free[word] & ~covered;
        }
        return unmatched;
    }

    /** Adds the partners of these cells to a set. */
    public void addPartners(long[] cells, long[] into) {
        for (int word = 0; word < cells.length - 1; word++) {
            int first = word << 6;
            into[word] |= (Bits.window(across, first - 1) & Bits.window(cells, first - 1))
                    | (Bits.window(down, first - cols) & Bits.window(cells, first - cols))
                    | (across[word] & Bits.window(cells, first + 1))
                    | (down[word] == 0 ? 0 : down[word] & Bits.window(cells, first + cols));
        }
    }
}
