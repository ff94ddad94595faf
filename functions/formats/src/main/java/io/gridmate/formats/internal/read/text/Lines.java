package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRows;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The lines of a text, with a view of those ahead. A run of empty lines counts as one. */
final class Lines {
    /** No run of notes is looked through for longer than this. */
    private static final int MOST_AHEAD = 64;

    private final TextInput input;
    private final LineKinds kinds;
    private final int longestLine;
    private final List<Line> ahead = new ArrayList<>();
    private boolean afterEmptyLine;

    Lines(TextInput input, ReadOptions options) {
        this.input = input;
        this.kinds = new LineKinds(options.alphabet());
        this.longestLine = options.limits().longestTextRow();
    }

    /** The line that is this far ahead, or the end. */
    Line peek(int offset) {
        while (ahead.size() <= offset) {
            ahead.add(read());
        }
        return ahead.get(offset);
    }

    Line take() {
        peek(0);
        return ahead.remove(0);
    }

    /** The offset of the first line, from an offset on, that is not to be passed. */
    int offsetPast(int from, Predicate<Line> passed) {
        int offset = from;
        while (offset < from + MOST_AHEAD && passed.test(peek(offset))) {
            offset++;
        }
        return offset;
    }

    /** The first line from an offset on that is not a note. */
    Line pastNotes(int from) {
        return peek(offsetPast(from, Line::isNote));
    }

    /** Hands plain rows straight from the bytes to a board, unless lines have been looked at already. */
    void passPlainLinesTo(TextRows rows) {
        if (ahead.isEmpty()) {
            rows.addPlainLines(input);
        }
    }

    private Line read() {
        while (afterEmptyLine && input.lineEndAt(0) > 0) {
            input.takeLineEnd();
        }
        long number = input.line();
        if (input.atEnd()) {
            return kinds.end(number);
        }
        int length = input.lineLength(longestLine + 1);
        afterEmptyLine = length == 0;
        boolean cut = length > longestLine;
        return kinds.classify(number, cut ? input.takeStartOfLine() : input.takeLine(length), cut);
    }
}
