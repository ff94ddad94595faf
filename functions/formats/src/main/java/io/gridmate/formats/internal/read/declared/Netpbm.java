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

/** Reads PBM pictures, in which black, 1, is a trap. ImageIO has no reader for them. */
public final class Netpbm {
    private static final String GAP = "(?:\\s|#[^\\r\\n]*+)++";

    /** Room for long comments. */
    private static final int HEAD = 1 << 16;

    /** The digit after the header tells the picture from a board under the title "P1". */
    private static final Pattern HEADER =
            Pattern.compile("P1" + GAP + "(\\d{1,9})" + GAP + "(\\d{1,9})(?=" + GAP + "[01])");

    private final TextInput text;
    private final ByteWindow bytes;
    private final ReadOptions options;

    public Netpbm(TextInput text, ReadOptions options) {
        this.text = text;
        this.bytes = text.bytes();
        this.options = options;
    }

    public static boolean matches(ByteWindow bytes) {
        return bytes.has(0, "P1") && HEADER.matcher(bytes.head(HEAD)).lookingAt();
    }

    /** Reads each picture of the file. The format lets any text follow the last. */
    public void read(BoardSink sink) {
        try {
            do {
                Sheet pixels = readPixels();
                sink.sheet(BoardSink.UNNAMED, options, stated -> {
                    stated.admitGrid(false, pixels.line(0));
                    return CellValues.toBoard(pixels, CellValues.Form.TABLE, stated.with(Alphabet.Usual.BITS));
                });
            } while (matches(bytes));
        } catch (BadBoard bad) {
            sink.reject(BoardSink.UNNAMED, bad.problem());
        }
    }

    private Sheet readPixels() {
        long line = text.line();
        bytes.skip(2);
        long cols = takeNumber();
        long rows = takeNumber();
        if (rows == 0 || cols == 0) {
            throw new BadBoard(ErrorCode.BAD_HEADER, line, "the PBM header gives the picture no cells");
        }
        options.limits().checkGrid(rows, cols, line);
        Sheet pixels = new Sheet(options);
        while (pixels.rows() < rows) {
            Sheet.RowWriter row = pixels.newRow(text.line());
            for (int col = 0; col < cols; col++) {
                if (!skipGap()) {
                    String cause = "the PBM header says " + rows + " rows, but the picture has " + pixels.rows();
                    throw new BadBoard(ErrorCode.TOO_FEW_ROWS, line, cause);
                }
                row.add(bytes.decode(0, 1));
                text.pass(1);
            }
            row.end();
        }
        if (skipGap() && Character.isDigit(bytes.peek(0))) {
            throw new BadBoard(ErrorCode.TOO_MANY_ROWS, text.line(), "the picture has more cells than its header says");
        }
        return pixels;
    }

    private long takeNumber() {
        skipGap();
        long number = 0;
        for (; Character.isDigit(bytes.peek(0)); text.pass(1)) {
            number = 10 * number + bytes.peek(0) - '0';
        }
        return number;
    }

    /** Passes blanks and comments, and says whether anything follows. */
    private boolean skipGap() {
        for (int next = bytes.peek(0); next == '#' || (next >= 0 && next <= ' '); next = bytes.peek(0)) {
            if (next == '#') {
                text.skipLine();
            } else if (!text.takeLineEnd()) {
                text.pass(1);
            }
        }
        return !text.atEnd();
    }
}
