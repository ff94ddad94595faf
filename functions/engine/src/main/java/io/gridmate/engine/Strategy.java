package io.gridmate.engine;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Dominoes;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.PartnerTable;
import io.gridmate.engine.internal.RowText;
import io.gridmate.engine.internal.Solution;
import io.gridmate.engine.internal.blossom.StepMatching;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How to win the hunter game on one board: open on {@link #start()} if there is one, otherwise play second, and answer
 * every move with its {@link #partner(Cell)}. If the board has a token, an opening is the first step from it. Immutable.
 */
public final class Strategy {
    private final Board board;
    private final Matching matching;
    /** The cells that some maximum matching leaves out. */
    private final long[] missable;
    /** Those of them that the first move can reach. */
    private final long[] winning;

    private final int start;
    private final int matchingSize;
    private final int winningStartCount;

    private Strategy(Board board, Matching matching, long[] missable, long[] winning, int start) {
        this.board = board;
        this.matching = matching;
        this.missable = missable;
        this.winning = winning;
        this.start = start;
        this.matchingSize = matching.size();
        this.winningStartCount = Bits.count(winning);
    }

    static Strategy of(Board board, Solution solution) {
        Matching matching = solution.matching;
        long[] missable = solution.missable;
        if (board.token().isEmpty()) {
            return new Strategy(
                    board, matching, missable, missable, Bits.next(matching.unmatched(board.freeBits()), 0));
        }
        List<Cell> wins = board.neighbours(board.token().get()).stream()
                .filter(move -> Bits.get(missable, board.indexOf(move)))
                .toList();
        long[] winning = new long[missable.length];
        wins.forEach(move -> Bits.set(winning, board.indexOf(move)));
        Strategy unopened = new Strategy(board, matching, missable, winning, Matching.NONE);
        Stream<Cell> unmatched =
                wins.stream().filter(move -> unopened.partner(move).isEmpty());
        return Stream.concat(unmatched, wins.stream())
                .findFirst()
                .flatMap(unopened::startingAt)
                .orElse(unopened);
    }

    /**
     * The strategy that a stored partner table describes for a classic board, opening on its first unmatched cell.
     * Linear time.
     *
     * @throws IllegalArgumentException unless the rows spell a maximum matching
     */
    public static Strategy fromPartners(List<String> rows) {
        return read(cellsOf(rows), rows);
    }

    /**
     * Likewise under any rules, with the symbols of {@link Steps#legend()}. If the board has a token and the table
     * leaves none of its winning moves unmatched, the strategy's own table is shifted so that it does.
     *
     * @throws IllegalArgumentException unless the rows spell a maximum matching of this board
     */
    public static Strategy fromPartners(Board board, List<String> rows) {
        Board spelt = cellsOf(rows);
        if (spelt.rows() != board.rows()
                || spelt.cols() != board.cols()
                || !Arrays.equals(spelt.freeBits(), board.freeBits())) {
            throw new IllegalArgumentException("the partner table describes another board");
        }
        return read(board, rows);
    }

    private static Board cellsOf(List<String> rows) {
        long[] free = PartnerTable.freeCells(rows, Board.MAX_CELLS);
        return Board.fromBits(rows.size(), rows.get(0).length(), free);
    }

    private static Strategy read(Board board, List<String> rows) {
        Adjacency adjacency = board.adjacency();
        Matching matching = adjacency.directions.areSides() ? new Dominoes(adjacency) : new StepMatching(adjacency);
        PartnerTable.read(rows, adjacency, matching);
        return of(board, new Solution(matching, matching.missable(board.freeBits())));
    }

    public Board board() {
        return board;
    }

    /** The number of pairs in a maximum matching of the free cells. */
    public int matchingSize() {
        return matchingSize;
    }

    public boolean playsFirst() {
        return start != Matching.NONE;
    }

    /** The opening move, which is an unmatched cell; empty when the strategy plays second. */
    public Optional<Cell> start() {
        return cellAt(start);
    }

    /** The reply to a move; empty for a trap, an unmatched cell or a cell off the board. */
    public Optional<Cell> partner(Cell move) {
        return board.contains(move) ? cellAt(matching.partner(board.indexOf(move))) : Optional.empty();
    }

    /** Whether opening on this cell wins. To play such an opening, use {@link #startingAt(Cell)}. */
    public boolean isWinningStart(Cell cell) {
        return board.contains(cell) && Bits.get(winning, board.indexOf(cell));
    }

    public int winningStartCount() {
        return winningStartCount;
    }

    /** Every winning opening, in reading order. */
    public Stream<Cell> winningStarts() {
        return board.cellsOf(winning);
    }

    /** The strategy that opens on this cell; empty if that opening loses or is not a free cell. Linear time. */
    public Optional<Strategy> startingAt(Cell cell) {
        if (!isWinningStart(cell)) {
            return Optional.empty();
        }
        int opening = board.indexOf(cell);
        Matching shifted =
                matching.partner(opening) == Matching.NONE ? matching : matching.uncovering(board.freeBits(), opening);
        return Optional.of(new Strategy(board, shifted, missable, winning, opening));
    }

    /**
     * One row of the partner table: {@code .} is unmatched, {@code #} a trap, and any other symbol is the step to the
     * partner in {@link Steps#legend()}, such as {@code < > ^ v}.
     */
    public String partnerRow(int row) {
        byte[] text = new byte[board.cols()];
        copyPartners(Objects.checkIndex(row, board.rows()) * board.cols(), text.length, text, 0);
        return new String(text, StandardCharsets.US_ASCII);
    }

    /** Writes {@code count} cells of the partner table as ASCII, from cell number {@code first} in reading order. */
    public void copyPartners(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, board.rows() * board.cols());
        matching.spell(board.freeBits(), first, count, into, offset);
    }

    /** Likewise for the openings: {@code W} wins, {@code .} loses, {@code #} is a trap. */
    public void copyWinningStarts(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, board.rows() * board.cols());
        RowText.winningStarts(board.freeBits(), winning, first, count, into, offset);
    }

    List<Cell> winningStartList() {
        return new CellList(board, winning);
    }

    Matching matching() {
        return matching;
    }

    /** Shared, not copied: callers only read it. */
    long[] missableBits() {
        return missable;
    }

    private Optional<Cell> cellAt(int index) {
        return index == Matching.NONE ? Optional.empty() : Optional.of(board.cellAt(index));
    }
}
