package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.ReadOptions;

/** Decides whether a line of numbers is a header, which is in doubt wherever digits are cells. */
record HeaderDetector(LineLookahead lines, ReadOptions.Header option) {
    /** The header that starts at a line ahead, if a board were to start there. */
    Sizes at(int index) {
        Sizes header = option == ReadOptions.Header.NO ? Sizes.NONE : spelledAt(index);
        if (header.span() == 0 || option == ReadOptions.Header.YES) {
            return header;
        } else if (isSparseSheetRow(lines.peek(index), lines.peek(index + 1))) {
            return Sizes.NONE;
        }
        int below = lines.pastWriting(index + header.span());
        boolean countsHeaders = header.is(Sizes.Form.LONE) && header.hasCells() && fitsAt(below);
        if (countsHeaders
                || (header.isPair() && (lines.startsFramedTable(below) || RowLabel.areCounted(lines, below)))) {
            return header;
        }
        return header.is(Sizes.Form.LONG) ? judgeLong(lines.peek(index), below) : judgeShort(header, index, below);
    }

    private boolean isSparseSheetRow(Line line, Line next) {
        return lines.symbols.takesSpace()
                && line.is(Line.Kind.ROW)
                && line.separator() != Line.NO_SEPARATOR
                && line.fields() > 2
                && line.fields() == next.fields();
    }

    /** One or two numbers are a header unless they could be cells and are laid out as the row below is. */
    private Sizes judgeShort(Sizes header, int index, int below) {
        Line line = lines.peek(index);
        Line next = lines.peek(index + 1);
        Line under = lines.peek(below);
        boolean twins = areTwins(line, under.isContent() ? under : next);
        boolean digitsBelow = !under.isContent() || under.text().chars().anyMatch(Characters::isDigit);
        boolean mayBeRow = line.is(Line.Kind.ROW) || (lines.symbols.takesAnySymbol() && line.isDigits() && digitsBelow);
        if (header.fits(under)) {
            boolean sameLook = line.text().length() == under.text().length()
                    || (line.longValues() && under.longValues())
                    || lines.symbols.isStated(' ');
            return !(twins && sameLook && mayBeRow) ? header : header.isPair() ? ambiguous(header) : Sizes.NONE;
        }
        boolean alone = (!under.isContent() && next.raw().isEmpty()) || (!header.hasCells() && next.isWriting());
        boolean likeRow = line.isDivided()
                ? line.width() == 2 && (alone || (line.is(Line.Kind.ROW) && areAlike(line, under)))
                : line.isDigits() || !under.isDivided();
        if (mayBeRow && (twins || likeRow)) {
            return Sizes.NONE;
        }
        // A grid of digits that nobody has explained is best told so, not that its header is wrong.
        boolean digits = areTwins(line, next) && line.isDigits() && next.isDigits();
        boolean unexplained = !under.isContent() || (under.isDigits() && !under.is(Line.Kind.ROW));
        return digits && unexplained && !lines.peek(below + 1).is(Line.Kind.COINS) ? Sizes.NONE : header;
    }

    /** Three or four numbers are a header above rows of another kind. Above their like, only the exact size could be. */
    private Sizes judgeLong(Line line, int below) {
        Sizes header = line.sizes();
        Line under = lines.peek(below);
        if (!header.hasCells() || !under.isContent() || (line.is(Line.Kind.ROW) && areTwins(line, under))) {
            return Sizes.NONE;
        } else if (!areAlike(line, under)) {
            return header.fits(under) || !areTwins(line, under) ? header : Sizes.NONE;
        }
        long labels = under.width() - header.cols();
        if (!areTwins(line, under)) {
            return header.fits(under) || labels == 1 ? header : Sizes.NONE;
        }
        long twins = lines.block(below).filter(row -> areTwins(line, row)).count();
        return (labels == 0 || labels == 1) && twins == header.rows() ? ambiguous(header) : Sizes.NONE;
    }

    private static boolean areAlike(Line line, Line other) {
        return other.isDivided() && other.isDigits() && line.delimiter() == other.delimiter();
    }

    /** Whether a header of two sizes starts at a line ahead. */
    boolean hasSizeAt(int index) {
        Sizes size = at(index);
        return size.isPair() && size.hasCells();
    }

    /** Whether a line ahead is the zeros that end a contest's input. */
    boolean isEndMark(int index) {
        Line line = lines.peek(index);
        if (line.sizes().hasCells()
                || line.sizes().span() == 0
                || option == ReadOptions.Header.NO
                || !line.text().matches("0(\\W+0){0,2}")) {
            return false;
        }
        int below = lines.pastBlanks(index + 1);
        Line next = lines.peek(below);
        if (!line.hasSizes()) {
            return next.is(Line.Kind.END) && !lines.symbols.statesAnyOf("01");
        }
        return next.isDigits()
                ? !line.is(Line.Kind.ROW) && fitsAt(below)
                : !next.is(Line.Kind.ROW) && !areTwins(line, next);
    }

    private boolean fitsAt(int index) {
        Sizes size = spelledAt(index);
        Line under = lines.peek(lines.pastWriting(index + size.span()));
        return size.isPair() && size.fits(under) && !(size.is(Sizes.Form.LONG) && areTwins(lines.peek(index), under));
    }

    /** Joins sizes that stand on two lines. */
    private Sizes spelledAt(int index) {
        Sizes first = lines.peek(index).sizes();
        if (first.span() == 0 || first.isPair()) {
            return first;
        }
        int next = lines.pastBlanks(index + 1);
        Sizes second = lines.peek(next).sizes();
        int span = next - index + 1;
        if (first.is(Sizes.Form.HEIGHT) && second.is(Sizes.Form.WIDTH)) {
            return new Sizes(Sizes.Form.LABELLED, first.rows(), second.cols(), span);
        } else if (first.is(Sizes.Form.WIDTH) && second.is(Sizes.Form.HEIGHT)) {
            return new Sizes(Sizes.Form.LABELLED, second.rows(), first.cols(), span);
        } else if (!first.is(Sizes.Form.LONE) || !second.is(Sizes.Form.LONE)) {
            return first.is(Sizes.Form.LONE) ? first : Sizes.NONE;
        }
        Sizes size = new Sizes(Sizes.Form.PAIR, first.rows(), second.cols(), span);
        return isCount(size, next) ? first : size;
    }

    /** Whether the first of two lone numbers stands apart, because the second is a row or starts a header of its own. */
    private boolean isCount(Sizes both, int second) {
        int next = lines.pastBlanks(second + 1);
        Line third = lines.peek(next);
        Line fourth = lines.peek(lines.pastWriting(next + 1));
        Sizes later = new Sizes(Sizes.Form.PAIR, both.cols(), third.sizes().cols(), 2);
        boolean laterFits = later.fits(fourth)
                && later.cols() <= Board.MAX_CELLS
                && !(fourth.isDigits() && areTwins(third, fourth));
        return third.is(Line.Kind.COINS)
                || (third.sizes().is(Sizes.Form.LONE) && (laterFits || !both.fits(third)))
                || (!both.fits(third) && both.rows() > 2 && lines.peek(second).width() == both.rows());
    }

    /** Whether a line of numbers is laid out as another line of numbers is. */
    private boolean areTwins(Line line, Line other) {
        if (lines.symbols.isStated(' ')) {
            return line.separator() == other.separator() && line.fields() == other.fields();
        }
        boolean asMany = line.isDivided()
                ? line.values().size() == other.values().size()
                        || (line.separator() != Line.NO_SEPARATOR && line.fields() == other.fields())
                : line.width() == other.width() && line.isDivided() == other.isDivided();
        return asMany && line.separator() == other.separator();
    }

    private static Sizes ambiguous(Sizes header) {
        return new Sizes(Sizes.Form.AMBIGUOUS, 0, 0, header.span());
    }
}
