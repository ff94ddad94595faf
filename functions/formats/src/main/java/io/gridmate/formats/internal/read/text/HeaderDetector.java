package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;

/** Decides whether a line of numbers is a header, which is in doubt wherever digits are cells. */
record HeaderDetector(LineLookahead lines, Symbols symbols, ReadOptions.Header option) {

    /** The header that starts at a line ahead, if a board were to start there. */
    SizeHeader at(int index) {
        SizeHeader header = option == ReadOptions.Header.NO ? SizeHeader.NONE : spelledAt(index);
        if (header.span() == 0 || option == ReadOptions.Header.YES) {
            return header;
        }
        Line line = lines.peek(index);
        int below = lines.pastWriting(index + header.span());
        // A count is judged by the header that it counts.
        SizeHeader judged = header;
        if (header.isLone() && header.rows() > 0 && sizeFitsAt(below)) {
            judged = spelledAt(below);
            below = lines.pastWriting(below + judged.span());
        }
        Line under = lines.peek(below);
        boolean fits = judged.fits(under);
        if (mayBeRow(line, under)) {
            if (!fits || (judged.isLone() && areTwins(line, under))) {
                return SizeHeader.NONE;
            }
            return areTwins(line, under)
                    ? new SizeHeader(SizeHeader.Kind.AMBIGUOUS, 0, 0, false, header.span())
                    : header;
        }
        return !fits && startsGridOfDigits(index, below) ? SizeHeader.NONE : header;
    }

    private boolean sizeFitsAt(int index) {
        SizeHeader size = spelledAt(index);
        return size.isPair() && size.fits(lines.peek(lines.pastWriting(index + size.span())));
    }

    /** A grid of digits that nobody has explained is best told so, not that its header is wrong. */
    private boolean startsGridOfDigits(int index, int below) {
        Line line = lines.peek(index);
        Line under = lines.peek(below);
        return isDigits(line)
                && areTwins(line, lines.peek(index + 1))
                && (under.is(Line.Kind.END) || (isDigits(under) && !under.is(Line.Kind.ROW)))
                && !lines.peek(below + 1).is(Line.Kind.COINS);
    }

    /** Whether a header starts at a line ahead. */
    boolean hasSizeAt(int index) {
        SizeHeader size = at(index);
        return size.isPair() && size.hasCells();
    }

    /** Whether the next line is the {@code 0 0} or {@code 0} that ends a contest's input. */
    boolean atEndMark() {
        SizeLine numbers = lines.peek(0).numbers();
        if (option == ReadOptions.Header.NO || !numbers.isPresent() || numbers.first() + numbers.second() > 0) {
            return false;
        }
        boolean spelled = numbers.form() == SizeLine.Form.PAIR || lines.peek(0).width() == 1;
        Line next = lines.firstFilled(1);
        return spelled && !next.is(Line.Kind.ROW) && !areTwins(lines.peek(0), next);
    }

    /** Whether the line could be a row of the board that holds the other. */
    private boolean mayBeRow(Line line, Line neighbour) {
        boolean digitsAreCells = line.is(Line.Kind.ROW)
                || (symbols.takesAnySymbol()
                        && isDigits(line)
                        && (neighbour.text().chars().anyMatch(Characters::isDigit) || !neighbour.isContent()));
        SizeLine numbers = line.numbers();
        boolean oneSymbolEach = numbers.form() != SizeLine.Form.PAIR || line.width() == 2;
        return digitsAreCells && (oneSymbolEach || symbols.isStated(' ') || areTwins(line, neighbour));
    }

    private SizeHeader spelledAt(int index) {
        SizeLine numbers = lines.peek(index).numbers();
        return switch (numbers.form()) {
            case NONE -> SizeHeader.NONE;
            case PAIR, HEIGHT_AND_WIDTH ->
                SizeHeader.pair(numbers.first(), numbers.second(), numbers.form() != SizeLine.Form.PAIR, 1);
            case HEIGHT, WIDTH -> labelledLines(index, numbers);
            case LONE -> loneNumbers(index, numbers.first());
        };
    }

    private SizeHeader labelledLines(int index, SizeLine first) {
        int next = lines.pastBlanks(index + 1);
        SizeLine second = lines.peek(next).numbers();
        boolean heightFirst = first.form() == SizeLine.Form.HEIGHT;
        if (second.form() != (heightFirst ? SizeLine.Form.WIDTH : SizeLine.Form.HEIGHT)) {
            return SizeHeader.NONE;
        }
        return SizeHeader.pair(
                (heightFirst ? first : second).first(), (heightFirst ? second : first).first(), true, next - index + 1);
    }

    /** Two lone numbers are a header, unless the first counts what follows. */
    private SizeHeader loneNumbers(int index, long value) {
        int next = lines.pastBlanks(index + 1);
        Line second = lines.peek(next);
        if (second.numbers().form() != SizeLine.Form.LONE) {
            return SizeHeader.lone(value);
        }
        SizeHeader size = SizeHeader.pair(value, second.numbers().first(), false, next - index + 1);
        int thirdIndex = lines.pastBlanks(next + 1);
        Line third = lines.peek(thirdIndex);
        Line fourth = lines.peek(lines.pastWriting(thirdIndex + 1));
        boolean laterPairFits =
                SizeHeader.pair(size.cols(), third.numbers().first(), false, 2).fits(fourth)
                        && third.numbers().first() <= Board.MAX_CELLS
                        && !(isDigits(fourth) && areTwins(third, fourth));
        boolean counts = third.is(Line.Kind.COINS)
                || (third.numbers().form() == SizeLine.Form.LONE && (laterPairFits || !size.fits(third)));
        boolean secondIsRow = !size.fits(third) && second.width() == value && value > 2;
        return counts || secondIsRow ? SizeHeader.lone(value) : size;
    }

    private boolean areTwins(Line line, Line other) {
        if (symbols.isStated(' ')) {
            return !other.is(Line.Kind.END) && line.fields() == other.fields();
        }
        return line.width() == other.width()
                && line.text().length() == other.text().length();
    }

    private static boolean isDigits(Line line) {
        return line.width() > 0
                && line.text().chars().allMatch(c -> Characters.isDigit(c) || Characters.isPunctuation(c));
    }
}
