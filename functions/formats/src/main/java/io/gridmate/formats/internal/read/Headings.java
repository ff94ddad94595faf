package io.gridmate.formats.internal.read;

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
        Heading heading = option == ReadOptions.Header.NO ? Heading.NONE : spelledAt(index);
        if (heading.span() == 0 || option == ReadOptions.Header.YES) {
            return heading;
        }
        Line line = lines.peek(index);
        int below = lines.pastBlanks(index + heading.span());
        Line under = lines.peek(below);
        boolean fits = fits(heading, below);
        if (mayBeRow(line, lines.peek(index + 1))) {
            if (!fits || (heading instanceof Heading.Lone && areTwins(line, under))) {
                return Heading.NONE;
            }
            return areTwins(line, under) ? new Heading.Ambiguous(heading.span()) : heading;
        }
        // A grid of digits that nobody has explained is best told so, not that its header is wrong.
        boolean coinsFollow = lines.peek(below + 1).is(Line.Kind.COINS);
        boolean digitGrid =
                !fits && !coinsFollow && !under.is(Line.Kind.ROW) && (under.is(Line.Kind.END) || isDigits(under));
        return digitGrid && isDigits(line) && areTwins(line, lines.peek(index + 1)) ? Heading.NONE : heading;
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
    boolean mayBeRow(Line line, Line neighbour) {
        boolean digitsAreCells = line.is(Line.Kind.ROW)
                || (symbols.takesAnySymbol() && isDigits(line) && (hasDigit(neighbour) || !neighbour.isContent()));
        Numbers numbers = line.numbers();
        boolean oneSymbolEach = numbers.form() != Numbers.Form.PAIR || line.width() == 2;
        return digitsAreCells && (oneSymbolEach || symbols.isStated(' ') || areTwins(line, neighbour));
    }

    private Heading spelledAt(int index) {
        Numbers numbers = lines.peek(index).numbers();
        return switch (numbers.form()) {
            case NONE -> Heading.NONE;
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
        return Heading.NONE;
    }

    /** Two lone numbers are a header, unless the first counts what follows. */
    private Heading loneNumbers(int index, long value) {
        int next = lines.pastBlanks(index + 1);
        Line second = lines.peek(next);
        if (second.numbers().form() != Numbers.Form.LONE) {
            return new Heading.Lone(value);
        }
        Heading.Size size = new Heading.Size(value, second.numbers().first(), false, next - index + 1);
        Line third = lines.peek(lines.pastBlanks(next + 1));
        boolean thirdIsRow = size.fits(third) && (third.is(Line.Kind.ROW) || third.width() > 3);
        boolean counts = third.is(Line.Kind.COINS) || (third.numbers().form() == Numbers.Form.LONE && !thirdIsRow);
        boolean secondIsRow = !size.fits(third) && second.width() == value && value > 2;
        return counts || secondIsRow ? new Heading.Lone(value) : size;
    }

    private boolean fits(Heading heading, int below) {
        Line under = lines.peek(below);
        if (heading instanceof Heading.Size size) {
            return size.fits(under);
        }
        long value = ((Heading.Lone) heading).value();
        Heading next = spelledAt(below);
        boolean counts =
                next instanceof Heading.Size size && size.fits(lines.peek(lines.pastBlanks(below + size.span())));
        return value > 0 && (counts || (under.isContent() && under.mayHaveCells(value)));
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
