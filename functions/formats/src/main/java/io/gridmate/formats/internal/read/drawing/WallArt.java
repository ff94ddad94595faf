package io.gridmate.formats.internal.read.drawing;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Walls;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.cells.Rules;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.cells.TokenMarks;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One maze drawn with thin walls, such as {@code +--+--+}. Lines of posts and lines of cells take turns. The width of a
 * cell is known only at the end, since box-drawing characters leave out the posts that no wall touches.
 */
public final class WallArt {
    public static final String ADVICE = "this looks like maze art; give --walls to read its lines as thin walls";

    private static final String ACROSS = "-=─━═";
    private static final String UPRIGHT = "|│┃║";
    private static final int WIDEST_USUAL_PITCH = 4;
    private static final Pattern TOP =
            Pattern.compile("\\s*+(?:(?=.*(?:--|[+o] ?- ?[+o]|\\.-\\.))([+o.])(?:[-= ]++\\1)++"
                    + "|[┌┏╔╭╒╓╷╶](?=.*[─━═])[─-╿ ]++)\\s*");

    private final Symbols symbols;
    private final SizeLimits limits;
    private final long firstLine;
    private final int post;
    private final int left;
    private final int width;

    /** A bit for each character of the drawing, line after line. */
    private final BitSet drawn = new BitSet();

    private final BitSet traps = new BitSet();
    private final TokenMarks marks = new TokenMarks();
    private int lines;

    /** The greatest step that reaches the column of every post and upright wall. */
    private int pitch;

    /** Starts a maze at its top line, which still has to be added. */
    public WallArt(String top, Symbols symbols, SizeLimits limits, long line) {
        this.symbols = symbols;
        this.limits = limits;
        this.firstLine = line;
        this.left = top.length() - top.stripLeading().length();
        this.width = top.strip().length();
        this.post = top.charAt(left);
        marks.watchAll();
    }

    /** Whether a line could be the top of a maze. */
    public static boolean isTop(CharSequence line) {
        return TOP.matcher(line).matches();
    }

    /** The problem of a board that looks like maze art, with the option that would read it. */
    public static Problem withAdvice(Problem problem) {
        return new Problem(problem.code(), problem.message() + "; " + ADVICE, problem.line());
    }

    /** Whether the line goes on with this maze. A row that is open from side to side has no wall to show it. */
    boolean continuesWith(String line) {
        if (lines % 2 == 0) {
            return !line.isBlank();
        }
        boolean open = line.startsWith(" ")
                && (line.isBlank()
                        ? line.length() >= width
                        : line.replace(" ", "").length() <= 2);
        return open || line.chars().anyMatch(symbol -> UPRIGHT.indexOf(symbol) >= 0);
    }

    public void add(String line, long number) {
        if ((lines + 1L) * width > Math.min(Integer.MAX_VALUE, limits.boardHeap())) {
            throw limits.tooLittleHeap("a drawing of " + lines + " lines", number);
        } else if (lines % 2 == 0 && !isBoxDrawing(post) && line.indexOf(post) < 0) {
            throw bad(number, "a line of posts is due here, since each row of cells takes one line");
        }
        int column = -left;
        for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
            int symbol = line.codePointAt(at);
            if (!Characters.isBlank(symbol) && !Characters.isSelector(symbol)) {
                add(symbol, column, number);
            }
            column += Characters.isSelector(symbol) ? 0 : 1;
        }
        lines++;
    }

    private void add(int symbol, int column, long number) {
        int at = lines * width + column;
        boolean across = ACROSS.indexOf(symbol) >= 0;
        boolean upright = UPRIGHT.indexOf(symbol) >= 0;
        if (column < 0 || column >= width) {
            throw bad(number, "the line reaches past the side of the maze");
        } else if (upright || (lines % 2 == 0 && !across && (symbol == post || isBoxDrawing(symbol)))) {
            if (pitch == 0 || column % pitch != 0) {
                pitch = BigInteger.valueOf(pitch)
                        .gcd(BigInteger.valueOf(column))
                        .intValue();
            }
            drawn.set(at, upright);
        } else if (lines % 2 == 0) {
            drawn.set(at, across);
        } else if (symbol == '+' || isBoxDrawing(symbol)) {
            throw bad(number, "a line of cells is due here, between two lines of posts");
        } else {
            traps.set(at, symbols.isTrap(symbol));
            marks.add(symbol, false, at);
        }
    }

    /** The maze as a board under the rules. What is in doubt about it is added to the list. */
    public Board toBoard(Rules rules, List<Problem> doubts) {
        if (lines < 3 || lines % 2 == 0) {
            throw bad(firstLine + lines - 1, "the maze ends here, without a line of posts below its last row of cells");
        } else if (pitch < 2 || (width - 1) % pitch != 0) {
            throw bad(firstLine, "the posts and walls of the maze are not evenly spaced");
        } else if (isBoxDrawing(post) && pitch > WIDEST_USUAL_PITCH) {
            String cause =
                    "the cells were taken to be " + (pitch - 1) + " characters wide, as no wall shows narrower ones";
            doubts.add(ErrorCode.WALL_ART.at(firstLine, cause));
        }
        int rows = lines / 2;
        int cols = (width - 1) / pitch;
        limits.checkGrid(rows, cols, firstLine);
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
        List<Cell> marked = marks.indexesOf(rules.tokenSymbol()).stream()
                .map(at -> new Cell(at / width / 2, Math.min(at % width / pitch, cols - 1)))
                .toList();
        marked.forEach(cell -> free.set(cell.row() * cols + cell.col()));
        Walls walls = Walls.fromBits(rows, cols, right.toLongArray(), below.toLongArray());
        return rules.applyTo(
                Board.fromBits(rows, cols, free.toLongArray()).withWalls(walls), marked, limits, firstLine);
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
