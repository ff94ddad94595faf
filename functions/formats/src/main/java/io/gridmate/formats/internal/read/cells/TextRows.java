package io.gridmate.formats.internal.read.cells;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.bytes.TextInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one board as text, held within the limits until the last has come. Plain rows at the start are held as
 * bits. Rows past the limits are counted and dropped, so that the reader can still find the board's end.
 */
public final class TextRows {
    /** The heap that a row takes beside its text. */
    public static final int ROW_BYTES = 96;

    private final SizeLimits limits;
    private final PlainRows plain;
    private final List<TextRow> rest = new ArrayList<>();
    private long firstLine;

    /** From one plain row to the next: 1 in a text, and 0 in a line of JSON. */
    private long linesPerRow = 1;

    private long count;
    private long textBytes;
    private @Nullable BadBoard failure;

    public TextRows(SizeLimits limits) {
        this.limits = limits;
        this.plain = new PlainRows(limits);
    }

    public long count() {
        return count;
    }

    public long firstLine() {
        return firstLine;
    }

    /** About how much text the rows are. */
    public long bytes() {
        return (long) plain.rows() * (plain.cols() + ROW_BYTES) + textBytes;
    }

    public void add(String text, long line) {
        firstLine = count == 0 ? line : firstLine;
        linesPerRow = count == 1 ? line - firstLine : linesPerRow;
        if (!addPlain(text, line)) {
            addText(text, line);
        }
        count++;
    }

    private boolean addPlain(String text, long line) {
        return isPlain()
                && line == firstLine + count * linesPerRow
                && plain.scanRow(ByteWindow.of(text.getBytes(ISO_8859_1)), 0) == text.length()
                && plain.keepRow();
    }

    private void addText(String text, long line) {
        textBytes += text.length() + ROW_BYTES;
        if (failure == null && bytes() > limits.mostText()) {
            fail(tooLarge(line));
        } else if (failure == null) {
            rest.add(new TextRow(line, text));
        }
    }

    private BadBoard tooLarge(long line) {
        return count * plain.cols() >= Board.MAX_CELLS
                ? SizeLimits.tooManyCells(count + 1, plain.cols(), line)
                : limits.tooLittleHeap("the text of the board", line);
    }

    /** Takes the lines that are plain rows like those before them straight from the bytes. */
    public void addPlainLines(TextInput input) {
        ByteWindow bytes = input.bytes();
        linesPerRow = count == 1 ? 1 : linesPerRow;
        if (!isPlain() || linesPerRow != 1 || input.line() != firstLine + count) {
            return;
        }
        int cols = plain.cols();
        while (bytes.request(cols + 1) && plain.scanRow(bytes, 0) == cols) {
            int lineEnd = input.lineEndAt(cols);
            if (lineEnd == 0 || !plain.keepRow()) {
                return;
            }
            input.passLines(cols + lineEnd, 1);
            count++;
        }
    }

    /** Notes why the board cannot be read, unless a reason is known already. */
    public void fail(BadBoard cause) {
        failure = failure == null ? cause : failure;
    }

    public boolean hasFailed() {
        return failure != null;
    }

    /** Throws the reason that was noted, if any. */
    public void check() {
        if (failure != null) {
            throw failure;
        }
    }

    private boolean isPlain() {
        return plain.rows() == count;
    }

    /** The board, if the rows are plain and the options read them as they look. */
    public Optional<Board> toPlainBoard(ReadOptions options) {
        if (!isPlain() || count == 0 || !options.readsPlainRows()) {
            return Optional.empty();
        }
        return Optional.of(plain.toBoard(options, firstLine));
    }

    /** The rows that are held. */
    public List<TextRow> toList() {
        if (bytes() > limits.mostText() && plain.rows() > 1) {
            throw tooLarge(firstLine);
        }
        Stream<TextRow> plainRows = IntStream.range(0, plain.rows())
                .mapToObj(row -> new TextRow(firstLine + row * linesPerRow, plain.text(row)));
        return Stream.concat(plainRows, rest.stream()).toList();
    }
}
