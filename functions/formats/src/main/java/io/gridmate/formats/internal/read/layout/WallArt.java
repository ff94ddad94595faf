package io.gridmate.formats.internal.read.layout;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Walls;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRow;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One maze drawn with thin walls, such as {@code +--+--+}. Lines of posts and lines of cells take turns. The width of a
 * cell is known only at the end, since box-drawing characters leave out the posts that no wall touches.
 */
public final class WallArt {
    private static final String ACROSS = "-=─━═";
    private static final String UPRIGHT = "|│┃║";
    private static final int WIDEST_USUAL_PITCH = 4;
    private static final Pattern FILLED_BOXES =
            Pattern.compile("[|│┃║](?: ++[^|│┃║ ]++ ++[|│┃║])++|[|│┃║] ++(?:[|│┃║] ++[^|│┃║ ]++ ++)++[|│┃║]");
    private static final Pattern TOP =
            Pattern.compile("\\s*+(?:(?=.*(?:--|[+o] ?- ?[+o]|\\.-\\.))([+o.])(?:[-= ]++\\1)++"
                    + "|[┌┏╔╭╒╓╷╶](?=.*[─━═])[─-╿ ]++)\\s*");

    private final ReadOptions options;
    private final long firstLine;
    private final int post;
    private final int left;
    private final int width;

    /** A bit for each character of the drawing, line after line. */
    private final BitSet drawn = new BitSet();

    private final BitSet traps = new BitSet();
    private final BitSet tokens = new BitSet();
    private int lines;

    /** The greatest step that reaches the column of every post and upright wall. */
    private int pitch;

    private WallArt(TextRow top, ReadOptions options) {
        this.options = options;
        this.firstLine = top.line();
        this.left = top.text().length() - top.text().stripLeading().length();
        this.width = top.text().strip().length();
        this.post = top.text().charAt(left);
    }

    /** The maze that rows draw, if {@code --walls} asks for one. Without that option, art is refused, not read as cells. */
    public static Optional<Board> readIfArt(List<TextRow> rows, Size size, ReadOptions options) {
        TextRow top = rows.get(0);
        boolean art = rows.size() > 1 && TOP.matcher(top.text()).matches();
        options.admitGrid(art, top.line());
        if (options.wantsWallArt()) {
            WallArt maze = new WallArt(top, options);
            rows.forEach(row -> maze.add(row.text(), row.line()));
            return Optional.of(maze.toBoard(size));
        } else if (art && !isStatedAsCells(top.text(), options.alphabet()) && !isFramedTable(rows)) {
            String cause = "this looks like maze art; give --walls to read its lines as thin walls, or name its signs"
                    + " under --trap to read them as cells";
            throw new BadBoard(ErrorCode.WALL_ART, top.line(), cause);
        }
        return Optional.empty();
    }

    private static boolean isStatedAsCells(String top, Alphabet alphabet) {
        return Values.symbolsOf(top.replace(" ", "")).stream().anyMatch(alphabet::states);
    }

    /** In a table's frame no line has a gap, and every box holds something with a space beside it. */
    private static boolean isFramedTable(List<TextRow> rows) {
        return rows.stream()
                .allMatch(row -> Dialect.isFrame(row)
                        ? !row.hasInnerSpace()
                        : FILLED_BOXES.matcher(row.text().strip()).matches());
    }

    private void add(String line, long number) {
        if ((lines + 1L) * width > Math.min(Integer.MAX_VALUE, options.limits().boardHeap())) {
            throw options.limits().tooLittleHeap("a drawing of " + lines + " lines", number);
        } else if (lines % 2 == 0 && !isBoxDrawing(post) && line.indexOf(post) < 0) {
            throw bad(number, "a line of posts is due here, since each row of cells takes one line");
        }
        int column = -left;
        for (String symbol : Values.symbolsOf(line)) {
            if (!symbol.isBlank()) {
                add(symbol.codePointAt(0), column, number);
            }
            column++;
        }
        lines++;
    }

    private void add(int symbol, int column, long number) {
        int at = lines * width + column;
        boolean across = ACROSS.indexOf(symbol) >= 0;
        boolean upright = UPRIGHT.indexOf(symbol) >= 0;
        boolean isPost = !across && (symbol == post || isBoxDrawing(symbol));
        if (column < 0 || column >= width) {
            throw bad(number, "the line reaches past the side of the maze");
        } else if (upright || (lines % 2 == 0 && isPost)) {
            addUpright(column);
            drawn.set(at, upright);
        } else if (lines % 2 == 0) {
            drawn.set(at, across);
        } else if (symbol == '+' || isBoxDrawing(symbol)) {
            throw bad(number, "a line of cells is due here, between two lines of posts");
        } else {
            addMark(Character.toString(symbol), at, number);
        }
    }

    private void addUpright(int column) {
        if (pitch == 0 || column % pitch != 0) {
            pitch = BigInteger.valueOf(pitch).gcd(BigInteger.valueOf(column)).intValue();
        }
    }

    /** A cell is a trap if it holds a trap's symbol. Any other mark in it is free. */
    private void addMark(String mark, int at, long number) {
        Alphabet alphabet = options.alphabet();
        if (mark.equals(alphabet.token())) {
            tokens.set(at);
        } else if (!alphabet.states(mark) && alphabet.usual().isTrap(mark) && !mark.equals("#")) {
            String cause = "'" + mark + "' may be a trap, or a mark on a free cell; say which with --free or --trap";
            throw new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, number, cause).holding(List.of(Alphabet.BLANK, "#", mark));
        } else {
            traps.set(
                    at,
                    alphabet.trap().has(mark)
                            || (mark.equals("#") && !alphabet.free().has(mark)));
        }
    }

    private Board toBoard(Size size) {
        if (isBoxDrawing(post) && size.hasWidth() && (width - 1) % size.cols() == 0 && size.rows() == lines / 2) {
            addUpright((int) ((width - 1) / size.cols()));
        }
        if (lines < 3 || lines % 2 == 0) {
            throw bad(firstLine + lines - 1, "the maze ends here, without a line of posts below its last row of cells");
        } else if (pitch < 2 || (width - 1) % pitch != 0) {
            throw bad(firstLine, "the posts and walls of the maze are not evenly spaced");
        } else if (isBoxDrawing(post) && pitch > WIDEST_USUAL_PITCH && !size.hasWidth()) {
            String cause =
                    "the cells may be " + (pitch - 1) + " characters wide, or narrower ones with no wall between";
            throw bad(firstLine, cause + "; give the maze's size in a header");
        }
        int rows = lines / 2;
        int cols = (width - 1) / pitch;
        options.limits().checkGrid(rows, cols, firstLine);
        BitSet free = new BitSet();
        BitSet right = new BitSet();
        BitSet below = new BitSet();
        for (int cell = 0; cell < rows * cols; cell++) {
            int start = (2 * (cell / cols) + 1) * width + cell % cols * pitch;
            free.set(cell, countInside(traps, start) == 0);
            right.set(cell, drawn.get(start + pitch));
            int across = countInside(drawn, start + width);
            below.set(cell, across > 0);
            if (isBoxDrawing(post) && across > 0 && across < pitch - 1 && cell / cols < rows - 1) {
                throw bad(firstLine + 2L * (cell / cols + 1), "a wall covers only part of a cell's side");
            }
        }
        List<Cell> marked = tokens.stream()
                .limit(2)
                .mapToObj(at -> new Cell(at / width / 2, Math.min(at % width / pitch, cols - 1)))
                .toList();
        marked.forEach(cell -> free.set(cell.row() * cols + cell.col()));
        Walls walls = Walls.fromBits(rows, cols, right.toLongArray(), below.toLongArray());
        Board board = Board.fromBits(rows, cols, free.toLongArray());
        return options.rules().withWalls(walls).applyTo(board, marked, options.limits(), firstLine);
    }

    /** The set bits between the post at this index and the next one. */
    private int countInside(BitSet bits, int start) {
        int count = 0;
        for (int at = start + 1; at < start + pitch; at++) {
            count += bits.get(at) ? 1 : 0;
        }
        return count;
    }

    private static boolean isBoxDrawing(int symbol) {
        return symbol >= '─' && symbol <= '╿';
    }

    private static BadBoard bad(long line, String cause) {
        return new BadBoard(ErrorCode.BAD_WALLS, line, cause);
    }
}
