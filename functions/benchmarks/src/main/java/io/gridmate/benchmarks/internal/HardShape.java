package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import java.util.BitSet;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * The slowest boards found. Most have spare cells of one colour in one part and of the other colour in the rest, so
 * that many long paths must share a passage. A passage has room for half as many paths as it is wide.
 */
enum HardShape {
    /** The left and right halves, with a full passage between them. */
    JAMMED,
    /** Likewise for each pair of eight upright bars. */
    BARS,
    /** Likewise for a disc in the middle and the rest. */
    DISC,
    /** Likewise for the four quarters. */
    QUARTERS,
    /** A road along the top, with blind corridors hanging from it. */
    DEAD_ENDS,
    /** A road that runs down and up the board twice. */
    HAIRPINS,
    /** Square rings, with their doors at the top and the bottom in turn. */
    RINGS,
    /** Upright walls, each with many gaps. */
    SIEVE,
    /** 2% traps, with slightly more on one colour at the left and on the other at the right. */
    COLOUR_GRADIENT,
    /** 4% traps, with slightly more on one colour in the top half and on the other in the bottom half. */
    ROUGH_HALVES,
    /** A strip 128 wide with 0.05% traps. */
    SPARSE_STRIP;

    private interface Area {
        boolean has(int row, int col);
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A board of about {@code side} squared cells. The side is at least 100. */
    Board board(int side, SplittableRandom random) {
        Area none = (row, col) -> false;
        Area left = (row, col) -> col < side / 2;
        int quarter = side / 8 * 2;
        return switch (this) {
            case JAMMED -> bars(side, 2, random);
            case BARS -> bars(side, 8, random);
            case DISC -> {
                Area disc = (row, col) -> Math.hypot(row - side / 2.0, col - side / 2.0) < quarter;
                yield opposed(side, none, disc, 0.68 * side, random);
            }
            case QUARTERS ->
                opposed(side, none, (row, col) -> (row < side / 2) != (col < side / 2), 0.9 * side, random);
            case DEAD_ENDS ->
                opposed(side, (row, col) -> row >= quarter && col % 10 >= 8, left, 0.48 * quarter, random);
            case HAIRPINS -> opposed(side, hairpins(side, quarter), left, 0.45 * quarter, random);
            case RINGS -> {
                int ring = side / 32 * 2;
                Area inner = (row, col) -> depth(side, row, col) > quarter;
                yield opposed(side, rings(side, ring), inner, 0.9 * ring, random);
            }
            case SIEVE -> {
                Area walls = (row, col) -> col % 64 >= 62 && (row + col / 64 * 26) % 64 >= 16;
                yield opposed(side, walls, left, 0.45 * quarter, random);
            }
            case COLOUR_GRADIENT ->
                withTraps(side, side, (row, col) -> {
                    int lean = (row + col) % 2 == 0 ? col : side - col;
                    return random.nextDouble() < 0.02 + 2.0 * lean / side / side;
                });
            case ROUGH_HALVES ->
                withTraps(side, side, (row, col) -> {
                    boolean leans = ((row + col) % 2 == 0) == (row < side / 2);
                    return random.nextDouble() < 0.04 + (leans ? 1.5 / side : 0);
                });
            case SPARSE_STRIP -> withTraps(side * side / 256 * 2, 128, (row, col) -> random.nextInt(2000) == 0);
        };
    }

    private static Board bars(int side, int bars, SplittableRandom random) {
        int perRow = bars == 2 ? 2 : 2 * bars; // An inner bar has a neighbour on each side.
        return withTraps(
                side, side, (row, col) -> (row + col) % 2 == bars * col / side % 2 && random.nextInt(side) < perRow);
    }

    private static Area hairpins(int side, int lane) {
        return (row, col) -> col % (lane + 2) >= lane && (col / (lane + 2) % 2 == 0 ? row < side - lane : row >= lane);
    }

    private static Area rings(int side, int ring) {
        return (row, col) -> {
            int depth = depth(side, row, col);
            boolean door = Math.abs(col - side / 2) < ring && (row < side / 2) == (depth / ring % 2 == 0);
            return depth % ring >= ring - 2 && !door;
        };
    }

    /** How far a cell is from the nearest edge. */
    private static int depth(int side, int row, int col) {
        return Math.min(Math.min(row, col), side - 1 - Math.max(row, col));
    }

    /** The walls, with this many traps of one colour inside the zone and as many of the other outside it. */
    private static Board opposed(int side, Area walls, Area zone, double paths, SplittableRandom random) {
        BitSet scattered = new BitSet();
        for (int placed = 0; placed < 2 * (int) paths; ) {
            int row = random.nextInt(side);
            int col = random.nextInt(side);
            boolean fits = (row + col) % 2 == placed % 2 && zone.has(row, col) == (placed % 2 == 1);
            if (fits && !walls.has(row, col) && !scattered.get(row * side + col)) {
                scattered.set(row * side + col);
                placed++;
            }
        }
        return withTraps(side, side, (row, col) -> walls.has(row, col) || scattered.get(row * side + col));
    }

    private static Board withTraps(int rows, int cols, Area traps) {
        BitSet free = new BitSet(rows * cols);
        for (int cell = 0; cell < rows * cols; cell++) {
            free.set(cell, !traps.has(cell / cols, cell % cols));
        }
        return Board.fromBits(rows, cols, free.toLongArray());
    }
}
