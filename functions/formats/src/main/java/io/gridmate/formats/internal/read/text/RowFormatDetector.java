package io.gridmate.formats.internal.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Steps;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Limits;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.text.RowScanner.RowFormat;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;

/** Finds a board's layout where spaces may be cells, by trying each on its first rows. */
final class RowFormatDetector {
    private static final int MISFIT = -1;

    private final List<Line> sample = new ArrayList<>();
    private final Symbols symbols;
    private final SizeHeader header;

    private RowFormatDetector(LineLookahead lines, Symbols symbols, SizeHeader header) {
        this.symbols = symbols;
        this.header = header;
        for (int index = 0; index < LineLookahead.MOST_LINES && !endsSample(lines.peek(index)); index++) {
            if (lines.peek(index).isContent()) {
                sample.add(lines.peek(index));
            }
        }
        if (sample.isEmpty()) {
            sample.add(lines.peek(0));
        }
    }

    /** The layout of the board whose first row is the next line. */
    static RowFormat of(LineLookahead lines, Symbols symbols, SizeHeader header) {
        return symbols.takesSpace()
                ? new RowFormatDetector(lines, symbols, header)
                        .choose(lines.text().line())
                : RowFormat.TRIMMED;
    }

    private boolean endsSample(Line line) {
        if (header.isPair()
                && !sample.isEmpty()
                && sample.size() == (sample.get(0).mayHaveCells(header.cols()) ? header.rows() : header.cols())) {
            return true;
        } else if (line.is(Line.Kind.END) || (!line.whole() && line.raw().isEmpty())) {
            return true;
        }
        boolean parts =
                line.is(Line.Kind.BLANK) ? !header.isPair() : line.numbers().isPresent() || line.isWriting();
        return parts
                && !sample.isEmpty()
                && (line.raw().isEmpty() || line.fields() != sample.get(0).fields());
    }

    private RowFormat choose(long line) {
        boolean fielded = sample.get(0).separator() != Line.NO_SEPARATOR;
        boolean sheet = fielded && (widthIn(RowFormat.SHEET) != MISFIT || widthIn(RowFormat.VERBATIM) == MISFIT);
        RowFormat literal = sheet ? RowFormat.SHEET : RowFormat.VERBATIM;
        if (symbols.isStated(' ')) {
            return literal;
        } else if (sample.stream().allMatch(row -> row.width() == row.raw().length())) {
            return RowFormat.TRIMMED;
        }
        int trimmedWidth = widthIn(RowFormat.TRIMMED);
        int literalWidth = widthIn(literal);
        if (trimmedWidth == MISFIT) {
            return literalWidth == MISFIT && hasBothKinds() ? RowFormat.TRIMMED : literal;
        } else if (literalWidth == MISFIT || literalWidth == trimmedWidth) {
            return RowFormat.TRIMMED;
        } else if (header.isPair()) {
            return trimmedWidth == header.cols() ? RowFormat.TRIMMED : literal;
        } else if (!sample.stream().allMatch(this::isSpacedLikeFirst)) {
            return literal;
        } else if (hasBothKinds()) {
            return RowFormat.TRIMMED;
        }
        String cause =
                "the blanks in these rows may be cells or may only stand between them; give both --free and --trap";
        throw new BadBoard(ErrorCode.AMBIGUOUS_SPACES, line, cause);
    }

    private boolean isSpacedLikeFirst(Line row) {
        Line first = sample.get(0);
        return row.text().length() == first.text().length()
                && row.raw().indexOf(row.text()) == first.raw().indexOf(first.text());
    }

    /** Whether a visible symbol already stands for the kind that is not stated, so that blanks need not. */
    private boolean hasBothKinds() {
        return sample.stream()
                .flatMapToInt(row -> row.text().codePoints())
                .anyMatch(symbol -> !symbols.isStated(symbol) && !Characters.isPunctuation(symbol));
    }

    /** The width that all the sample's rows have in a layout, if the header agrees. */
    private int widthIn(RowFormat layout) {
        int width = widthOf(sample.get(0), layout);
        boolean ragged = sample.stream().anyMatch(row -> row.whole() && widthOf(row, layout) != width);
        boolean disagrees = header.isPair() && width != header.cols() && width != header.rows();
        return ragged || (disagrees && sample.get(0).whole()) ? MISFIT : width;
    }

    private int widthOf(Line row, RowFormat layout) {
        TextInput text =
                new TextInput(new ByteWindow(new ByteArrayInputStream(row.raw().getBytes(UTF_8))), 0);
        BoardBuilder cells = new BoardBuilder(text, symbols, new SizeLimits(new Limits(Long.MAX_VALUE), Steps.SIDE));
        try {
            new RowScanner(text, cells).scan(layout, row.separator());
            return cells.rowLength();
        } catch (BadBoard misfit) {
            return MISFIT;
        }
    }
}
