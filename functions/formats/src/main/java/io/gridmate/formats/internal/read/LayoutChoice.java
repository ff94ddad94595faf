package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Limits;
import java.util.ArrayList;
import java.util.List;

/** Finds a board's layout where spaces may be cells, by trying each on its first rows. */
final class LayoutChoice {
    private static final int MISFIT = -1;

    private final List<Line> sample = new ArrayList<>();
    private final Symbols symbols;
    private final Heading heading;

    private LayoutChoice(Lines lines, Symbols symbols, Heading heading) {
        this.symbols = symbols;
        this.heading = heading;
        for (int index = 0; index < Lines.MOST_LINES; index++) {
            Line line = lines.peek(index);
            if (endsSample(line)) {
                break;
            } else if (line.isContent()) {
                sample.add(line);
            }
        }
        if (sample.isEmpty()) {
            sample.add(lines.peek(0));
        }
    }

    /** The layout of the board whose first row is the next line. */
    static Layout of(Lines lines, Symbols symbols, Heading heading) {
        return symbols.takesSpace()
                ? new LayoutChoice(lines, symbols, heading).choose(lines.text().line())
                : Layout.TRIMMED;
    }

    private boolean endsSample(Line line) {
        if (heading instanceof Heading.Size size
                && !sample.isEmpty()
                && sample.size() == (sample.get(0).mayHaveCells(size.cols()) ? size.rows() : size.cols())) {
            return true;
        }
        if (line.is(Line.Kind.END) || (!line.whole() && line.raw().isEmpty())) {
            return true;
        }
        boolean parts = line.is(Line.Kind.BLANK)
                ? !(heading instanceof Heading.Size)
                : line.numbers().isPresent() || line.isWriting();
        return parts
                && !sample.isEmpty()
                && (line.raw().isEmpty() || line.fields() != sample.get(0).fields());
    }

    private Layout choose(long line) {
        boolean fielded = sample.get(0).separator() != Line.NO_SEPARATOR;
        boolean sheet = fielded && (widthIn(Layout.SHEET) != MISFIT || widthIn(Layout.VERBATIM) == MISFIT);
        Layout literal = sheet ? Layout.SHEET : Layout.VERBATIM;
        if (symbols.isStated(' ')) {
            return literal;
        } else if (sample.stream().allMatch(row -> row.width() == row.raw().length())) {
            return Layout.TRIMMED;
        }
        int trimmedWidth = widthIn(Layout.TRIMMED);
        int literalWidth = widthIn(literal);
        if (trimmedWidth == MISFIT) {
            return literalWidth == MISFIT && hasBothKinds() ? Layout.TRIMMED : literal;
        } else if (literalWidth == MISFIT || literalWidth == trimmedWidth) {
            return Layout.TRIMMED;
        } else if (heading instanceof Heading.Size size) {
            return trimmedWidth == size.cols() ? Layout.TRIMMED : literal;
        } else if (!sample.stream().allMatch(this::isSpacedLikeFirst)) {
            return literal;
        } else if (hasBothKinds()) {
            return Layout.TRIMMED;
        }
        throw new BadBoard(
                ErrorCode.AMBIGUOUS_SPACES,
                line,
                "the blanks in these rows may be cells or may only stand between them; give both --free and --trap");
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
    private int widthIn(Layout layout) {
        int width = widthOf(sample.get(0), layout);
        for (Line row : sample) {
            if (row.whole() && widthOf(row, layout) != width) {
                return MISFIT;
            }
        }
        boolean disagrees = heading instanceof Heading.Size size && width != size.cols() && width != size.rows();
        return disagrees && sample.get(0).whole() ? MISFIT : width;
    }

    private int widthOf(Line row, Layout layout) {
        Text text = new Text(Bytes.of(row.raw().getBytes(UTF_8)), 0);
        Cells cells = new Cells(text, symbols, new SizeLimits(new Limits(Long.MAX_VALUE)));
        try {
            new RowScanner(text, cells).scan(layout, row.separator());
            return cells.rowLength();
        } catch (BadBoard misfit) {
            return MISFIT;
        }
    }
}
