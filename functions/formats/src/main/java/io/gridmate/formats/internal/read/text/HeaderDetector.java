package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides whether a line of numbers is a header, which is in doubt wherever digits are cells. */
record HeaderDetector(LineLookahead lines, Symbols symbols, ReadOptions.Header option) {

    private static final Pattern SIZE_AND_MORE =
            Pattern.compile("(\\d{1,9})_(\\d{1,9})(?:_\\d{1,9}){1,2}".replace("_", "(?: ++|[,;\\t] *+)"));
    private static final Pattern FRAMED = Pattern.compile(
            "\\s*+\\| |\\+-|(?:\"\")?[,;\\t]\\s*+\"?\\w|  ++[\\w\\[]| *+[01][:|,;\\t ]\\s*+(?:[^\\w\\s,;\"-]|[01]{2})");

    /** The header that starts at a line ahead, if a board were to start there. */
    SizeHeader at(int index) {
        SizeHeader header = option == ReadOptions.Header.NO ? SizeHeader.NONE : spelledAt(index);
        Line line = lines.peek(index);
        if (header.span() == 0 || !line.numbers().isPresent() || option == ReadOptions.Header.YES) {
            return header;
        }
        int below = lines.pastWriting(index + header.span());
        // A count is judged by the header that it counts.
        SizeHeader judged = header;
        if (header.isLone() && header.rows() > 0 && sizeFitsAt(below)) {
            judged = spelledAt(below);
            below = lines.pastWriting(below + judged.span());
        }
        Line under = lines.peek(below);
        boolean oneLine = judged.isPair() && judged.span() == 1 && judged.hasCells();
        boolean fits = judged.fits(under)
                || (oneLine
                        && (!areTwins(line, under) || (judged.cols() == 1 && judged.rows() > 2))
                        && isFramed(below));
        if (header.isPair()
                && line.isDivided()
                && under.isDivided()
                && line.separator() != under.separator()
                && header.hasCells()) {
            return header;
        } else if (!fits && isRowOfNumbersLike(line, under) && (symbols.takesAnySymbol() || line.is(Line.Kind.ROW))) {
            return SizeHeader.NONE;
        } else if (mayBeRow(line, under)) {
            if (!fits || (judged.isLone() && areTwins(line, under))) {
                return SizeHeader.NONE;
            }
            return areTwins(line, under)
                    ? new SizeHeader(SizeHeader.Kind.AMBIGUOUS, 0, 0, false, header.span())
                    : header;
        }
        return !fits && startsGridOfDigits(index, below) ? SizeHeader.NONE : header;
    }

    /** Whether brackets, pipes or labels hide the width of the board that starts at a line ahead. */
    boolean isFramed(int index) {
        Line line = lines.peek(index);
        return line.familiar() < line.width()
                && (FRAMED.matcher(line.raw()).lookingAt() || BracketReader.startsAt(lines, index));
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
        if (lines.peek(0).text().equals("0 0 0") && !symbols.statesAnyOf("01")) {
            return option != ReadOptions.Header.NO && lines.firstFilled(1).is(Line.Kind.END);
        } else if (option == ReadOptions.Header.NO || !numbers.isPresent() || numbers.first() + numbers.second() > 0) {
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
            case NONE -> sizeAndMore(index);
            case PAIR, HEIGHT_AND_WIDTH ->
                SizeHeader.pair(numbers.first(), numbers.second(), numbers.form() != SizeLine.Form.PAIR, 1);
            case HEIGHT, WIDTH -> labelledLines(index, numbers);
            case LONE -> loneNumbers(index, numbers.first());
        };
    }

    /** Three or four numbers are a header if the first two are the size of what is not a row like theirs. */
    private SizeHeader sizeAndMore(int index) {
        Line line = lines.peek(index);
        Matcher numbers = line.values().size() < 3 ? null : SIZE_AND_MORE.matcher(line.text());
        if (numbers == null || !numbers.matches()) {
            return SizeHeader.NONE;
        }
        SizeHeader size = SizeHeader.pair(Long.parseLong(numbers.group(1)), Long.parseLong(numbers.group(2)), false, 1);
        int first = lines.pastWriting(index + 1);
        if (!isRowOfNumbersLike(line, lines.peek(first)) || option == ReadOptions.Header.YES) {
            boolean parted = lines.peek(first).separator() != line.separator()
                    && lines.peek(first).isDivided();
            boolean allCells = line.is(Line.Kind.ROW)
                    && lines.peek(first).separator() == line.separator()
                    && lines.peek(first).isDivided();
            return size.hasCells() && !allCells && (size.fits(lines.peek(first)) || isFramed(first) || parted)
                    ? size
                    : SizeHeader.NONE;
        }
        long rows = Stream.iterate(first, next -> next + 1)
                .map(lines::peek)
                .takeWhile(row -> isRowOfNumbersLike(line, row))
                .limit(size.rows() + 1)
                .count();
        boolean exact = rows == size.rows()
                && size.cols() > 1
                && Math.abs(line.width() - size.cols()) <= 1
                && line.familiar() < line.width();
        return exact ? new SizeHeader(SizeHeader.Kind.AMBIGUOUS, 0, 0, false, 1) : SizeHeader.NONE;
    }

    private static boolean isRowOfNumbersLike(Line line, Line other) {
        return line.isDivided()
                && line.separator() == other.separator()
                && (line.values().size() == other.values().size()
                        || (line.separator() != Line.NO_SEPARATOR && line.fields() == other.fields()))
                && isDigits(other);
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
                && (line.text().length() == other.text().length() || (line.longValues() && other.longValues()));
    }

    private static boolean isDigits(Line line) {
        return line.longValues()
                || (line.width() > 0
                        && line.text().chars().allMatch(c -> Characters.isDigit(c) || Characters.isPunctuation(c)));
    }
}
