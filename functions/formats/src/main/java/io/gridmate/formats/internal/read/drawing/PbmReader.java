package io.gridmate.formats.internal.read.drawing;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads plain PBM pictures: {@code P1}, the width, the height, and then a digit for each cell. Black, 1, is a trap. */
public record PbmReader(TextInput text, Symbols symbols, ReadOptions options, BoardSink sink) {
    /** What parts the fields of a Netpbm header. */
    public static final String GAP = "(?:\\s|#[^\\r\\n]*+)++";

    private static final int HEAD = 1024;

    /** The digit after the header tells the picture from a board under the title "P1". */
    private static final Pattern HEADER =
            Pattern.compile("P1" + GAP + "(\\d{1,9})" + GAP + "(\\d{1,9})(?=" + GAP + "[01])");

    public static boolean matches(ByteWindow bytes) {
        return bytes.has(0, "P1") && HEADER.matcher(bytes.head(HEAD)).lookingAt();
    }

    public void read() {
        BoardBuilder cells = new BoardBuilder(text, symbols, options.limits());
        try {
            do {
                cells.start(symbols.withUsual("0", "1"));
                readPicture(cells);
                sink.grid(BoardSink.UNNAMED, List.of(), cells.toBoard(options.rules(), Optional.empty()));
            } while (skipGap());
        } catch (BadBoard bad) {
            sink.reject(BoardSink.UNNAMED, bad.problem());
        }
    }

    private void readPicture(BoardBuilder cells) {
        long line = text.line();
        Matcher header = HEADER.matcher(text.bytes().head(HEAD));
        int cols = header.lookingAt() ? Integer.parseInt(header.group(1)) : 0;
        int rows = cols > 0 ? Integer.parseInt(header.group(2)) : 0;
        if (rows == 0) {
            throw new BadBoard(ErrorCode.BAD_HEADER, line, "the PBM header gives the picture no cells");
        }
        options.limits().checkGrid(rows, cols, line);
        for (long end = text.bytes().offset() + header.end();
                skipGap() && text.bytes().offset() < end; ) {
            text.takeSymbol();
        }
        while (cells.rows() < rows && skipGap()) {
            cells.add(text.takeSymbol());
            if (cells.rowLength() == cols) {
                cells.endRow();
            }
        }
        if (cells.rows() < rows) {
            String cause = "the PBM header says " + rows + " rows, but the picture has " + cells.rows();
            throw new BadBoard(ErrorCode.TOO_FEW_ROWS, line, cause);
        } else if (skipGap() && !matches(text.bytes())) {
            throw new BadBoard(
                    ErrorCode.TOO_MANY_ROWS, text.line(), "the picture has more cells than its PBM header says");
        }
    }

    /** Passes blanks and comments, and says whether anything follows. */
    private boolean skipGap() {
        while (text.symbolAt(0) == '#' || Characters.isBlank(text.symbolAt(0))) {
            if (text.symbolAt(0) == '#') {
                text.skipLine();
            } else if (!text.takeLineEnd()) {
                text.takeSymbol();
                text.checkLength();
            }
        }
        return !text.atEnd();
    }
}
