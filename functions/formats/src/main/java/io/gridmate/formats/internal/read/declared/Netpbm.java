package io.gridmate.formats.internal.read.declared;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Sheet;
import java.util.regex.Pattern;

/** Reads PBM and PGM pictures, plain or raw. ImageIO has no reader for them. */
public final class Netpbm {
    private static final String GAP = "(?:\\s|#[^\\r\\n]*+)++";
    private static final String NUMBER = GAP + "\\d{1,9}";

    /** Room for long comments. */
    private static final int HEAD = 1 << 16;

    /** What follows the size tells a picture from a board under a title such as "P1". */
    private static final Pattern HEADER = Pattern.compile("P(?:1(?:" + NUMBER + "){2}" + GAP + "[01]|2(?:" + NUMBER
            + "){4}|5(?:" + NUMBER + "){3}\\s|4(?:" + NUMBER + "){2}\\s(?![.#Xx\\s]{2,}+\\z))");

    private final TextInput text;
    private final ByteWindow bytes;
    private final ReadOptions options;
    private char kind;
    private int white;

    public Netpbm(TextInput text, ReadOptions options) {
        this.text = text;
        this.bytes = text.bytes();
        this.options = options;
    }

    public static boolean matches(ByteWindow bytes) {
        return bytes.peek(0) == 'P' && HEADER.matcher(bytes.head(HEAD)).lookingAt();
    }

    /** Reads each picture of the file. A plain one may have any text after it. */
    public void read(BoardSink sink) {
        do {
            Sheet pixels = readPixels();
            sink.table(
                    kind == '1' || kind == '4'
                            ? stated -> CellValues.tableToBoard(pixels, stated.with(Alphabet.Usual.BITS))
                            : new Shades(pixels, white)::toBoard);
        } while (matches(bytes));
    }

    private Sheet readPixels() {
        long line = text.line();
        kind = (char) bytes.at(1);
        bytes.skip(2);
        int cols = takeNumber();
        int rows = takeNumber();
        white = kind == '2' || kind == '5' ? takeNumber() : 1;
        if (rows <= 0 || cols <= 0 || white <= 0 || white > 0xFFFF) {
            throw new BadBoard(
                    ErrorCode.BAD_HEADER, line, "the header gives the picture no cells, or no range of greys");
        }
        options.limits().checkGrid(rows, cols, line);
        boolean raw = kind > '2';
        bytes.skip(raw ? 1 : 0);
        Sheet pixels = new Sheet(options);
        while (pixels.rows() < rows) {
            Sheet.RowWriter row = pixels.newRow(raw ? pixels.rows() + 1 : text.line());
            for (int col = 0; col < cols; col++) {
                int value = takePixel(col, cols);
                if (value < 0 || value > white) {
                    String cause =
                            "the header says " + rows + " rows, but the picture breaks off after " + pixels.rows();
                    throw new BadBoard(ErrorCode.TOO_FEW_ROWS, line, cause);
                }
                row.add(Integer.toString(value));
            }
            row.end();
        }
        if (skipGap() && (raw ? !matches(bytes) : Character.isDigit(bytes.peek(0)))) {
            throw new BadBoard(ErrorCode.TOO_MANY_ROWS, text.line(), "the picture has more cells than its header says");
        }
        return pixels;
    }

    /** The next pixel, or a negative number at the end. A raw PBM fills up each row to whole bytes. */
    private int takePixel(int col, int cols) {
        if (kind == '2') {
            return takeNumber();
        } else if (kind == '1') {
            return skipGap() ? takeByte() - '0' : -1;
        } else if (kind == '5') {
            return white > 0xFF ? takeByte() << Byte.SIZE | takeByte() : takeByte();
        }
        int packed = col % Byte.SIZE == 7 || col == cols - 1 ? takeByte() : bytes.peek(0);
        return packed < 0 ? -1 : packed >> (7 - col % Byte.SIZE) & 1;
    }

    private int takeByte() {
        int next = bytes.peek(0);
        bytes.skip(next < 0 ? 0 : 1);
        return next;
    }

    private int takeNumber() {
        long number = skipGap() && Character.isDigit(bytes.peek(0)) ? 0 : -1;
        while (Character.isDigit(bytes.peek(0)) && number < Integer.MAX_VALUE) {
            number = 10 * number + takeByte() - '0';
        }
        return (int) Math.min(number, Integer.MAX_VALUE);
    }

    /** Passes blanks and comments, and says whether anything follows. */
    private boolean skipGap() {
        for (int next = bytes.peek(0); next == '#' || Character.isWhitespace(next); next = bytes.peek(0)) {
            if (next == '#') {
                text.skipLine();
            } else if (!text.takeLineEnd()) {
                text.pass(1);
            }
        }
        return !text.atEnd();
    }
}
