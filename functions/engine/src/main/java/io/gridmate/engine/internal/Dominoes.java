package io.gridmate.engine.internal;

/** A matching for side steps, at two bits per cell. A domino is marked at its first cell in reading order. */
public final class Dominoes implements Matching {
    final Adjacency adjacency;
    final int rows;
    final int cols;
    /** Cells matched to the cell on their right. */
    final long[] across;
    /** Cells matched to the cell below. */
    final long[] down;

    public Dominoes(Adjacency adjacency) {
        this(adjacency, Bits.allocate(adjacency.rows * adjacency.cols), Bits.allocate(adjacency.rows * adjacency.cols));
    }

    /** Takes over the two sets, which must be as long as {@link Bits#allocate} makes them. */
    public Dominoes(Adjacency adjacency, long[] across, long[] down) {
        this.adjacency = adjacency;
        this.rows = adjacency.rows;
        this.cols = adjacency.cols;
        this.across = across;
        this.down = down;
    }

    Dominoes copy() {
        return new Dominoes(adjacency, across.clone(), down.clone());
    }

    @Override
    public int size() {
        return Bits.count(across) + Bits.count(down);
    }

    @Override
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

    @Override
    public void place(int cell, int other) {
        Bits.set(Math.abs(cell - other) == cols ? down : across, Math.min(cell, other));
    }

    /** Whether a domino lies on these two adjacent cells. */
    public boolean joins(int cell, int other) {
        return Bits.get(Math.abs(cell - other) == cols ? down : across, Math.min(cell, other));
    }

    /** Of the 64 cells from {@code first} on, those that a domino joins to their neighbour on this side. */
    public long pointing(int first, int side) {
        return switch (side) {
            case Directions.LEFT -> Bits.window(across, first - 1);
            case Directions.RIGHT -> Bits.window(across, first);
            case Directions.UP -> Bits.window(down, first - cols);
            default -> Bits.window(down, first);
        };
    }

    @Override
    public void lift(int cell, int other) {
        Bits.clear(Math.abs(cell - other) == cols ? down : across, Math.min(cell, other));
    }

    @Override
    public long[] unmatched(long[] free) {
        long[] unmatched = new long[free.length];
        for (int word = 0; word < free.length - 1; word++) {
            int first = word << 6;
            long covered = across[word] | down[word] | Bits.window(across, first - 1) | Bits.window(down, first - cols);
            unmatched[word] = free[word] & ~covered;
        }
        return unmatched;
    }

    @Override
    public long[] missable(long[] free) {
        return AlternatingPaths.missable(free, this);
    }

    @Override
    public Matching uncovering(long[] free, int cell) {
        Dominoes shifted = copy();
        AlternatingPaths.uncover(free, shifted, cell);
        return shifted;
    }

    @Override
    public ShrinkingMatching shrinking(long[] free) {
        return new ShrinkingBipartiteMatching(adjacency, free, copy());
    }

    @Override
    public void spell(long[] free, int first, int count, byte[] into, int offset) {
        RowText.partners(free, this, first, count, into, offset);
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
