package io.gridmate.engine;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.RowText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable grid of free cells and traps, held at one bit per cell, with the rules to play it by: the token's steps,
 * where the token stands, and any walls. A new board has side steps, no token and no walls.
 */
public final class Board {
    /** The most cells that a board may have. */
    public static final int MAX_CELLS = 100_000_000;

    private final int rows;
    private final int cols;
    private final long[] free;
    private final int freeCells;
    private final Steps steps;
    private final Optional<Cell> token;
    private final Optional<Walls> walls;
    private final Adjacency adjacency;

    private Board(int rows, int cols, long[] free) {
        this(rows, cols, free, Steps.SIDE, Optional.empty(), Optional.empty());
    }

    private Board(int rows, int cols, long[] free, Steps steps, Optional<Cell> token, Optional<Walls> walls) {
        if (walls.isPresent() && !steps.directions().areSides()) {
            throw new IllegalArgumentException("walls need side steps, not " + steps);
        }
        this.rows = rows;
        this.cols = cols;
        this.free = free;
        this.freeCells = Bits.count(free);
        this.steps = steps;
        this.token = token;
        this.walls = walls;
        this.adjacency = new Adjacency(
                rows, cols, steps.directions(), walls.isPresent() ? walls.get().bits() : null);
    }

    /** The board with these rows of {@code .} (free) and {@code #} (trap). */
    public static Board of(String... rows) {
        return of(List.of(rows));
    }

    /**
     * The board with these rows of {@code .} (free) and {@code #} (trap).
     *
     * @throws IllegalArgumentException if there is no cell, the rows differ in length or another symbol occurs
     */
    public static Board of(List<String> rows) {
        int cols = rows.isEmpty() ? 0 : rows.get(0).length();
        long[] free = Bits.allocate(cellCount(rows.size(), cols));
        int index = 0;
        for (String row : rows) {
            if (row.length() != cols) {
                throw new IllegalArgumentException(
                        "row " + index / cols + " has " + row.length() + " cells, row 0 has " + cols);
            }
            for (int col = 0; col < cols; col++, index++) {
                char symbol = row.charAt(col);
                if (symbol == '.') {
                    Bits.set(free, index);
                } else if (symbol != '#') {
                    throw new IllegalArgumentException(
                            "cell " + new Cell(index / cols, col) + " is '" + symbol + "', not '.' or '#'");
                }
            }
        }
        return new Board(rows.size(), cols, free);
    }

    /**
     * The board whose cell (row, col) is free when bit {@code row * cols + col} is set, with bits numbered as in
     * {@link java.util.BitSet#valueOf(long[])}. The array is copied; missing bits are traps and surplus ones ignored.
     *
     * @throws IllegalArgumentException if there is no cell, or more than {@link #MAX_CELLS}
     */
    public static Board fromBits(int rows, int cols, long[] free) {
        return new Board(rows, cols, Bits.copy(free, cellCount(rows, cols)));
    }

    static int cellCount(int rows, int cols) {
        if (rows < 1 || cols < 1 || (long) rows * cols > MAX_CELLS) {
            throw new IllegalArgumentException("a board has 1 to " + MAX_CELLS + " cells, not " + rows + " by " + cols);
        }
        return rows * cols;
    }

    /**
     * This board with other steps.
     *
     * @throws IllegalArgumentException if it has walls and the steps are not {@link Steps#SIDE}
     */
    public Board withSteps(Steps newSteps) {
        return new Board(rows, cols, free, newSteps, token, walls);
    }

    /**
     * This board with the token placed. Its cell is spent, so it becomes a trap, and the first player moves it next.
     *
     * @throws IllegalArgumentException unless the cell is free and the board has no token yet
     */
    public Board withToken(Cell cell) {
        if (token.isPresent()) {
            throw new IllegalArgumentException("the board already has a token, at " + token.get());
        }
        if (!isFree(cell)) {
            throw new IllegalArgumentException("the token at " + cell + " is "
                    + (contains(cell) ? "on a trap" : "off the board, which is " + rows + " by " + cols));
        }
        long[] rest = free.clone();
        Bits.clear(rest, indexOf(cell));
        return new Board(rows, cols, rest, steps, Optional.of(cell), walls);
    }

    /** This board before any token was placed, with the token's cell free again. */
    public Board withoutToken() {
        if (token.isEmpty()) {
            return this;
        }
        long[] all = free.clone();
        Bits.set(all, indexOf(token.get()));
        return new Board(rows, cols, all, steps, Optional.empty(), walls);
    }

    /**
     * This board with these walls in place of any that it has.
     *
     * @throws IllegalArgumentException if their shape differs from the board's, or the steps are not {@link Steps#SIDE}
     */
    public Board withWalls(Walls newWalls) {
        if (newWalls.rows() != rows || newWalls.cols() != cols) {
            throw new IllegalArgumentException("the walls are " + newWalls.rows() + " by " + newWalls.cols()
                    + ", but the board is " + rows + " by " + cols);
        }
        return new Board(rows, cols, free, steps, token, Optional.of(newWalls));
    }

    public Steps steps() {
        return steps;
    }

    /** Where the token stands before the first move; empty if the first move places it. */
    public Optional<Cell> token() {
        return token;
    }

    public Optional<Walls> walls() {
        return walls;
    }

    /** Whether the board has side steps, no token and no walls. */
    public boolean isClassic() {
        return steps.directions().areSides() && token.isEmpty() && walls.isEmpty();
    }

    /** The free cells one legal step from this cell, which may be a trap, in reading order. None if it is off the board. */
    public List<Cell> neighbours(Cell cell) {
        int[] found = new int[contains(cell) ? adjacency.directions.count() : 0];
        int count = 0;
        for (int direction = 0; direction < found.length; direction++) {
            int near = adjacency.neighbour(indexOf(cell), direction);
            if (near != Matching.NONE && Bits.get(free, near)) {
                found[count++] = near;
            }
        }
        Arrays.sort(found, 0, count);
        return Arrays.stream(found, 0, count).mapToObj(this::cellAt).toList();
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    /** How many cells are free. */
    public int freeCells() {
        return freeCells;
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows && cell.col() >= 0 && cell.col() < cols;
    }

    /** False for a trap, and for a cell off the board. */
    public boolean isFree(Cell cell) {
        return contains(cell) && Bits.get(free, indexOf(cell));
    }

    /** One row, written with {@code .} and {@code #}. */
    public String row(int row) {
        byte[] text = new byte[cols];
        copyCells(Objects.checkIndex(row, rows) * cols, cols, text, 0);
        return new String(text, StandardCharsets.US_ASCII);
    }

    /** Writes {@code count} cells as ASCII, starting at cell number {@code first} in reading order. */
    public void copyCells(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, rows * cols);
        RowText.board(free, first, count, into, offset);
    }

    int indexOf(Cell cell) {
        return cell.row() * cols + cell.col();
    }

    Cell cellAt(int index) {
        return new Cell(index / cols, index % cols);
    }

    /** The cells of a set, in reading order. */
    Stream<Cell> cellsOf(long[] cells) {
        return IntStream.iterate(Bits.next(cells, 0), cell -> cell >= 0, cell -> Bits.next(cells, cell + 1))
                .mapToObj(this::cellAt);
    }

    Adjacency adjacency() {
        return adjacency;
    }

    /** Shared, not copied: callers only read it. */
    long[] freeBits() {
        return free;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && rows == board.rows
                && cols == board.cols
                && Arrays.equals(free, board.free)
                && steps.equals(board.steps)
                && token.equals(board.token)
                && walls.equals(board.walls);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rows, cols, Arrays.hashCode(free), steps, token, walls);
    }

    /** The rows, each followed by a line feed. The rules are not shown. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            text.append(row(row)).append('\n');
        }
        return text.toString();
    }
}
