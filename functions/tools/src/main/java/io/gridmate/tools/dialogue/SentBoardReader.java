package io.gridmate.tools.dialogue;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Step;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Reading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a board as the referee sends it, and not a line more: the moves follow on the same stream. */
public final class SentBoardReader {
    private static final Origin ORIGIN = new Origin("-", 0, Optional.empty());
    private static final Pattern COINS = Pattern.compile("[ABab]{2,}+");
    /** Room for spaces and a carriage return after a row. */
    private static final int SLACK = 100;

    private final LineInput lines;
    /** The next line before the rows, which has not been used yet. */
    private String header = "";

    public SentBoardReader(LineInput lines) {
        this.lines = lines;
    }

    /** A row and coins comes as a board of one row. Typed by hand, it may lack the size. */
    public Reading read() throws IOException {
        nextHeader();
        if (COINS.matcher(header).matches()) {
            return coins(header);
        }
        try {
            Steps steps = header.startsWith("steps") ? readSteps() : Steps.SIDE;
            Optional<Cell> token = header.startsWith("token") ? Optional.of(readToken()) : Optional.empty();
            Optional<Walls> walls = header.startsWith("walls") ? Optional.of(readWalls()) : Optional.empty();
            return readRows(steps, token, walls);
        } catch (IllegalArgumentException againstTheRules) {
            throw refusal(String.valueOf(againstTheRules.getMessage()));
        }
    }

    private Steps readSteps() throws IOException {
        int[] numbers = numbersAfterWord();
        require(numbers.length > 0 && numbers.length == 1 + 2 * numbers[0], "steps K, then K times DOWN RIGHT");
        Steps steps = Steps.of(IntStream.range(0, numbers[0])
                .mapToObj(i -> new Step(numbers[1 + 2 * i], numbers[2 + 2 * i]))
                .toList());
        nextHeader();
        return steps;
    }

    private Cell readToken() throws IOException {
        int[] numbers = numbersAfterWord();
        require(numbers.length == 2, "token ROW COL");
        nextHeader();
        return new Cell(numbers[0], numbers[1]);
    }

    private Walls readWalls() throws IOException {
        int[] numbers = numbersAfterWord();
        require(numbers.length == 1, "walls N");
        List<String> rows = new ArrayList<>();
        while (rows.size() < numbers[0]) {
            rows.add(nextLine(Board.MAX_CELLS / numbers[0] + SLACK, "row " + rows.size() + " of the walls"));
        }
        Walls walls = Walls.of(rows);
        nextHeader();
        return walls;
    }

    /** Empty unless the rest of the header is all numbers. */
    private int[] numbersAfterWord() {
        return header.matches("(steps|token|walls)(\\s+-?\\d{1,9})++")
                ? Stream.of(header.split("\\s+"))
                        .skip(1)
                        .mapToInt(Integer::parseInt)
                        .toArray()
                : new int[0];
    }

    private Reading readRows(Steps steps, Optional<Cell> token, Optional<Walls> walls) throws IOException {
        Optional<DialogueMove> size = DialogueMove.parse(header);
        require(size.isPresent(), "the board's size, N M");
        int rows = size.orElseThrow().x();
        int cols = size.orElseThrow().y();
        if (rows < 1 || cols < 1 || (long) rows * cols > Board.MAX_CELLS) {
            throw refusal("a board has 1 to " + Board.MAX_CELLS + " cells, not " + rows + " by " + cols);
        }
        boolean mayBeCoins = rows == 1 && steps.equals(Steps.SIDE) && token.isEmpty() && walls.isEmpty();
        BitSet free = new BitSet();
        for (int row = 0; row < rows; row++) {
            String cells = nextLine(cols + SLACK, "row " + row + " of the board");
            if (cells.length() != cols) {
                throw refusal("expected a row of " + cols + " cells, not " + LineInput.quote(cells));
            }
            if (mayBeCoins && COINS.matcher(cells).matches()) {
                return coins(cells);
            }
            markFreeCells(cells, row * cols, free);
        }
        // The token's cell is sent as a trap, but a token can only be placed on a free cell.
        token.filter(cell -> cell.row() >= 0 && cell.row() < rows && cell.col() >= 0 && cell.col() < cols)
                .ifPresent(cell -> free.set(cell.row() * cols + cell.col()));
        Board board = Board.fromBits(rows, cols, free.toLongArray()).withSteps(steps);
        board = walls.isPresent() ? board.withWalls(walls.get()) : board;
        return new Reading.Hunter(ORIGIN, List.of(), token.isPresent() ? board.withToken(token.get()) : board);
    }

    private void markFreeCells(String cells, int first, BitSet free) {
        for (int col = 0; col < cells.length(); col++) {
            char symbol = cells.charAt(col);
            if (symbol != '.' && symbol != '#') {
                throw refusal("column " + col + " is '" + symbol + "', not '.' or '#'");
            }
            free.set(first + col, symbol == '.');
        }
    }

    private static Reading coins(String cells) {
        return new Reading.Coins(ORIGIN, List.of(), new RowAndCoins(cells.toUpperCase(Locale.ROOT)));
    }

    private void nextHeader() throws IOException {
        header = nextLine(Board.MAX_CELLS, "the board");
    }

    private String nextLine(int limit, String wanted) throws IOException {
        return lines.next(limit).orElseThrow(() -> new DialogueException("standard input ended before " + wanted));
    }

    private void require(boolean holds, String expected) {
        if (!holds) {
            throw refusal("expected " + expected + ", not " + LineInput.quote(header));
        }
    }

    private DialogueException refusal(String cause) {
        return new DialogueException("standard input: line " + lines.number() + ": " + cause);
    }
}
