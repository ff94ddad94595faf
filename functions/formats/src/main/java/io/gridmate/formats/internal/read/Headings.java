package io.gridmate.formats.internal.read;

import io.gridmate.engine.Board;

/** Decides whether a line of numbers is a header, which is in doubt wherever digits are cells. */
final class Headings {
    private final Lines lines;
    private final Symbols symbols;
    private final ReadOptions.Header option;

    Headings(Lines lines, ReadOptions.Header option) {
        this.lines = lines;
        this.symbols = lines.symbols();
        this.option = option;
    }

    /** The heading that starts at a line ahead, if a board were to start there. */
    Heading at(int index) {
        Heading heading = option == ReadOptions.Header.NO ? new Heading.None() : spelledAt(index);
        if (heading.span() == 0 || option == ReadOptions.Header.YES) {
            return heading;
        }
        Line line = lines.peek(index);
        int below = lines.pastWriting(index + heading.span());
        // A count is judged by the header that it counts.
        Heading judged = heading;
        if (heading instanceof Heading.Lone lone && lone.value() > 0 && sizeFitsAt(below)) {
            judged = spelledAt(below);
            below = lines.pastWriting(below + judged.span());
        }
        Line under = lines.peek(below);
        boolean fits = judged.fits(under);
        if (mayBeRow(line, under)) {
            if (!fits || (judged instanceof Heading.Lone && areTwins(line, under))) {
                return new Heading.None();
            }
            return areTwins(line, under) ? new Heading.Ambiguous(heading.span()) : heading;
        }
        return !fits && startsGridOfDigits(index, below) ? new Heading.None() : heading;
    }

    private boolean sizeFitsAt(int index) {
        return spelledAt(index) instanceof Heading.Size size
                && size.fits(lines.peek(lines.pastWriting(index + size.span())));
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
        return at(index) instanceof Heading.Size size && size.hasCells();
    }

    /** Whether the next line is the {@code 0 0} or {@code 0} that ends a contest's input. */
    boolean atEndMark() {
        Numbers numbers = lines.peek(0).numbers();
        if (option == ReadOptions.Header.NO || !numbers.isPresent() || numbers.first() + numbers.second() > 0) {
            return false;
        }
        boolean spelled = numbers.form() == Numbers.Form.PAIR || lines.peek(0).width() == 1;
        Line next = lines.peek(lines.pastBlanks(1));
        return spelled && !next.is(Line.Kind.ROW) && !areTwins(lines.peek(0), next);
    }

    /** Whether the line could be a row of the board that holds the other. */
    private boolean mayBeRow(Line line, Line neighbour) {
        boolean digitsAreCells = line.is(Line.Kind.ROW)
                || (symbols.takesAnySymbol() && isDigits(line) && (hasDigit(neighbour) || !neighbour.isContent()));
        Numbers numbers = line.numbers();
        boolean oneSymbolEach = numbers.form() != Numbers.Form.PAIR || line.width() == 2;
        return digitsAreCells && (oneSymbolEach || symbols.isStated(' ') || areTwins(line, neighbour));
    }

    private Heading spelledAt(int index) {
        Numbers numbers = lines.peek(index).numbers();
        return switch (numbers.form()) {
            case NONE -> new Heading.None();
            case PAIR -> new Heading.Size(numbers.first(), numbers.second(), false, 1);
            case HEIGHT_AND_WIDTH -> new Heading.Size(numbers.first(), numbers.second(), true, 1);
            case HEIGHT, WIDTH -> labelledLines(index, numbers);
            case LONE -> loneNumbers(index, numbers.first());
        };
    }

    private Heading labelledLines(int index, Numbers first) {
        int next = lines.pastBlanks(index + 1);
        Numbers second = lines.peek(next).numbers();
        if (first.form() == Numbers.Form.HEIGHT && second.form() == Numbers.Form.WIDTH) {
            return new Heading.Size(first.first(), second.first(), true, next - index + 1);
        } else if (first.form() == Numbers.Form.WIDTH && second.form() == Numbers.Form.HEIGHT) {
            return new Heading.Size(second.first(), first.first(), true, next - index + 1);
        }
        return new Heading.None();
    }

    /** Two lone numbers are a header, unless the first counts what follows. */
    private Heading loneNumbers(int index, long value) {
        int next = lines.pastBlanks(index + 1);
        Line second = lines.peek(next);
        if (second.numbers().form() != Numbers.Form.LONE) {
            return new Heading.Lone(value);
        }
        Heading.Size size = new Heading.Size(value, second.numbers().first(), false, next - index + 1);
        int thirdIndex = lines.pastBlanks(next + 1);
        Line third = lines.peek(thirdIndex);
        Line fourth = lines.peek(lines.pastWriting(thirdIndex + 1));
        boolean laterPairFits = new Heading.Size(size.cols(), third.numbers().first(), false, 2).fits(fourth)
                && third.numbers().first() <= Board.MAX_CELLS
                && !(isDigits(fourth) && areTwins(third, fourth));
        boolean counts = third.is(Line.Kind.COINS)
                || (third.numbers().form() == Numbers.Form.LONE && (laterPairFits || !size.fits(third)));
        boolean secondIsRow = !size.fits(third) && second.width() == value && value > 2;
        return counts || secondIsRow ? new Heading.Lone(value) : size;
    }

    private boolean areTwins(Line line, Line other) {
        if (symbols.isStated(' ')) {
            return !other.is(Line.Kind.END) && line.fields() == other.fields();
        }
        return line.width() == other.width()
                && line.text().length() == other.text().length();
    }

    private static boolean isDigits(Line line) {
        String text = line.text();
        for (int at = 0; at < text.length(); at++) {
            if (!Numbers.isDigit(text.charAt(at)) && !Characters.isPunctuation(text.charAt(at))) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private static boolean hasDigit(Line line) {
        return line.text().chars().anyMatch(Numbers::isDigit);
    }
}
