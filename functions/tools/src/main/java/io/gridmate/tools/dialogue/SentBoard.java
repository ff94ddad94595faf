package io.gridmate.tools.dialogue;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Step;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import io.gridmate.formats.BoardWriter;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Reading;
import io.gridmate.tools.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A board as the referee sends it: any other rules, {@code N M}, then the rows. The rules come first, so that a program
 * that knows nothing of them stops at the first word instead of playing the wrong game.
 */
public final class SentBoard {
    private static final Origin ORIGIN = new Origin("-", 0, Optional.empty());
    private static final Pattern COINS = Pattern.compile("[ABab]{2,}+");
    private static final Pattern RULE = Pattern.compile("(steps|token|walls)(\\s+-?\\d{1,9})++");
    /** Room for spaces and a carriage return after a row. */
    private static final int SLACK = 100;

    private final LineInput lines;
    /** The next line before the rows, which has not been used yet. */
    private String header = "";

    public SentBoard(LineInput lines) {
        this.lines = lines;
    }

    /** Writes the board that a game began on. A row and coins goes as a board of one row. */
    public static void write(LiveGame live, OutputStream out) throws IOException {
        if (live instanceof LiveGame.Coins coins) {
            println("1 " + coins.row().cells().length() + "\n" + coins.row().cells(), out);
            return;
        }
        Board board = ((HunterGame) live.game()).board();
        if (!board.steps().equals(Steps.SIDE)) {
            List<Step> steps = board.steps().all();
            Stream<String> numbers = steps.stream().map(step -> " " + step.down() + " " + step.right());
            println("steps " + steps.size() + numbers.collect(Collectors.joining()), out);
        }
        if (board.token().isPresent()) {
            println("token " + DialogueMove.of(board.token().get()), out);
        }
        if (board.walls().isPresent()) {
            println("walls " + board.rows(), out);
            for (int row = 0; row < board.rows(); row++) {
                println(board.walls().get().row(row), out);
            }
        }
        BoardWriter.text(board, out);
    }

    private static void println(String line, OutputStream out) throws IOException {
        out.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
    }

    /** Reads not a line more than the board, since the moves follow. A row and coins typed by hand may lack the size. */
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
        int[] numbers = numbersAfterWord("steps K, then K times DOWN RIGHT", all -> all.length == 1 + 2 * all[0]);
        Steps steps = Steps.of(IntStream.range(0, numbers[0])
                .mapToObj(i -> new Step(numbers[1 + 2 * i], numbers[2 + 2 * i]))
                .toList());
        nextHeader();
        return steps;
    }

    private Cell readToken() throws IOException {
        int[] numbers = numbersAfterWord("token ROW COL", all -> all.length == 2);
        nextHeader();
        return new Cell(numbers[0], numbers[1]);
    }

    private Walls readWalls() throws IOException {
        int count = numbersAfterWord("walls N", all -> all.length == 1)[0];
        List<String> rows = new ArrayList<>();
        while (rows.size() < count) {
            rows.add(nextLine(Board.MAX_CELLS / count + SLACK, "row " + rows.size() + " of the walls"));
        }
        Walls walls = Walls.of(rows);
        nextHeader();
        return walls;
    }

    /** The rest of the header, which must be numbers that fit the form. */
    private int[] numbersAfterWord(String form, Predicate<int[]> fits) {
        return Optional.of(header)
                .filter(RULE.asMatchPredicate())
                .map(rule -> Stream.of(rule.split("\\s+"))
                        .skip(1)
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .filter(fits)
                .orElseThrow(() -> expected(form, header));
    }

    private Reading readRows(Steps steps, Optional<Cell> token, Optional<Walls> walls) throws IOException {
        DialogueMove size = DialogueMove.parse(header).orElseThrow(() -> expected("the board's size, N M", header));
        int rows = size.x();
        int cols = size.y();
        if (rows < 1 || cols < 1 || (long) rows * cols > Board.MAX_CELLS) {
            throw refusal("a board has 1 to " + Board.MAX_CELLS + " cells, not " + rows + " by " + cols);
        }
        boolean mayBeCoins = rows == 1 && steps.equals(Steps.SIDE) && token.isEmpty() && walls.isEmpty();
        BitSet free = new BitSet();
        for (int row = 0; row < rows; row++) {
            String cells = nextLine(cols + SLACK, "row " + row + " of the board");
            if (cells.length() != cols) {
                throw expected("a row of " + cols + " cells", cells);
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
        return lines.next(limit).orElseThrow(() -> new Refusal("standard input ended before " + wanted));
    }

    private Refusal expected(String form, String line) {
        return refusal("expected " + form + ", not " + LineInput.quote(line));
    }

    private Refusal refusal(String cause) {
        return lines.refusal(lines.number(), cause);
    }
}
