package io.gridmate.engine;

import io.gridmate.engine.internal.AlternatingPaths;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Dominoes;
import io.gridmate.engine.internal.PartnerTable;
import io.gridmate.engine.internal.RowText;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How to win the hunter game on one board: open on {@link #start()} if there is one, otherwise play second, and answer
 * every move with its {@link #partner(Cell)}. Immutable.
 */
public final class Strategy {
    private final Board board;
    private final Dominoes dominoes;
    private final long[] winning;
    private final int start;
    private final int matchingSize;
    private final int winningStartCount;

    private Strategy(Board board, Dominoes dominoes, long[] winning, int start) {
        this.board = board;
        this.dominoes = dominoes;
        this.winning = winning;
        this.start = start;
        this.matchingSize = dominoes.size();
        this.winningStartCount = Bits.count(winning);
    }

    static Strategy of(Board board, Dominoes dominoes, long[] winning) {
        return new Strategy(board, dominoes, winning, Bits.next(dominoes.unmatched(board.freeBits()), 0));
    }

    /**
     * The strategy that a stored partner table describes, opening on its first unmatched cell. Linear time.
     *
     * @throws IllegalArgumentException unless the rows spell a maximum matching
     */
    public static Strategy fromPartners(List<String> rows) {
        PartnerTable table = new PartnerTable(rows, Board.MAX_CELLS);
        Board board = Board.fromBits(rows.size(), rows.get(0).length(), table.free());
        return of(board, table.dominoes(), AlternatingPaths.winningStarts(board.freeBits(), table.dominoes()));
    }

    public Board board() {
        return board;
    }

    /** The number of dominoes in a maximum matching of the free cells. */
    public int matchingSize() {
        return matchingSize;
    }

    public boolean playsFirst() {
        return start != Dominoes.NONE;
    }

    /** The opening move, which is an unmatched cell; empty when the strategy plays second. */
    public Optional<Cell> start() {
        return cellAt(start);
    }

    /** The reply to a move; empty for a trap, an unmatched cell or a cell off the board. */
    public Optional<Cell> partner(Cell move) {
        return board.contains(move) ? cellAt(dominoes.partner(board.indexOf(move))) : Optional.empty();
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
        return IntStream.iterate(Bits.next(winning, 0), cell -> cell >= 0, cell -> Bits.next(winning, cell + 1))
                .mapToObj(board::cellAt);
    }

    /** The strategy that opens on this cell; empty if that opening loses or is not a free cell. Linear time. */
    public Optional<Strategy> startingAt(Cell cell) {
        if (!isWinningStart(cell)) {
            return Optional.empty();
        }
        int opening = board.indexOf(cell);
        Dominoes shifted = dominoes;
        if (dominoes.partner(opening) != Dominoes.NONE) {
            shifted = dominoes.copy();
            AlternatingPaths.uncover(board.freeBits(), shifted, opening);
        }
        return Optional.of(new Strategy(board, shifted, winning, opening));
    }

    /** One row of the partner table: {@code < > ^ v} point at the partner, {@code .} is unmatched, {@code #} a trap. */
    public String partnerRow(int row) {
        byte[] text = new byte[board.cols()];
        copyPartners(Objects.checkIndex(row, board.rows()) * board.cols(), text.length, text, 0);
        return new String(text, StandardCharsets.US_ASCII);
    }

    /** Writes {@code count} cells of the partner table as ASCII, from cell number {@code first} in reading order. */
    public void copyPartners(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, board.rows() * board.cols());
        RowText.partners(board.freeBits(), dominoes, first, count, into, offset);
    }

    /** Likewise for the openings: {@code W} wins, {@code .} loses, {@code #} is a trap. */
    public void copyWinningStarts(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, board.rows() * board.cols());
        RowText.winningStarts(board.freeBits(), winning, first, count, into, offset);
    }

    /** Shared, not copied: callers that change the matching take a copy. */
    Dominoes dominoes() {
        return dominoes;
    }

    private Optional<Cell> cellAt(int index) {
        return index == Dominoes.NONE ? Optional.empty() : Optional.of(board.cellAt(index));
    }
}
