package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what stands above a board: notes, and lines of numbers that are not its first row. */
final class Preamble {
    private static final Pattern PART_OF_PRINT = Pattern.compile("Columns? \\d+(?: (?:through|and) \\d+)?:?");
    private static final Pattern HASHES = Pattern.compile("#+\\s*");

    private final Lines lines;
    private final ReadOptions options;
    private final Header header = new Header();
    private final Set<Line.Kind> kinds = EnumSet.noneOf(Line.Kind.class);
    private Optional<String> title = Optional.empty();

    /** The title or comment that the next line touches. */
    private Optional<Line> touchingNote = Optional.empty();

    private Optional<BadBoard> doubt = Optional.empty();
    private String banner = "";

    /** Leaves the lines at the board's first row, or at their end. */
    Preamble(Lines lines, ReadOptions options) {
        this.lines = lines;
        this.options = options;
        while (!isMap() && !atBoard(lines.peek(0))) {
            pass(lines.take());
        }
    }

    Header header() {
        return header;
    }

    Optional<String> title() {
        return title;
    }

    Optional<Line> touchingNote() {
        return touchingNote;
    }

    boolean hasOnly(Line.Kind... allowed) {
        return List.of(allowed).containsAll(kinds);
    }

    /** Whether the rows are those of a MovingAI map. */
    boolean isMap() {
        return header.size().isLabelled()
                && touchingNote.filter(note -> note.body().equals("map")).isPresent();
    }

    /** Why the board must be rejected, whatever its rows hold. */
    Optional<BadBoard> doubt() {
        return doubt;
    }

    /** The lines that bear on how the rows are read. */
    Stream<Line> heading() {
        return Stream.concat(header.lines().stream().map(Numbers::line), touchingNote.filter(note -> isMap()).stream());
    }

    private void pass(Line line) {
        kinds.add(line.kind());
        touchingNote = Optional.of(line).filter(note -> note.is(Line.Kind.TITLE) || note.is(Line.Kind.COMMENT));
        if (line.is(Line.Kind.NUMBERS)) {
            header.add(line.numbers().orElseThrow());
        } else if (line.is(Line.Kind.ROW)) {
            banner = line.text();
        } else if (line.is(Line.Kind.TITLE) && title.isEmpty() && !isMap()) {
            List<String> filled = line.filledFields();
            title = Optional.of(filled.size() == 1 ? filled.get(0) : line.body());
        }
        if (line.is(Line.Kind.TITLE) && PART_OF_PRINT.matcher(line.body()).matches()) {
            String cause = "this is one part of a table that was too wide to print; save the table as CSV";
            doubt = Optional.of(new BadBoard(ErrorCode.UNSUPPORTED_FORMAT, line.number(), cause));
        }
    }

    private boolean atBoard(Line line) {
        return switch (line.kind()) {
            case END, LISTS -> true;
            case ROW -> !isBanner(line);
            case NUMBERS -> isFirstRow(line.numbers().orElseThrow());
            case RULE, BLANK -> isFirstRow(line);
            case ASIDE, COMMENT, TITLE -> false;
        };
    }

    /** Whether a line of hashes frames a comment: it stands above one, or is the twin of such a line below one. */
    private boolean isBanner(Line line) {
        if (header.size().hasWidth() || !HASHES.matcher(line.text()).matches()) {
            return false;
        }
        Line below = lines.peek(1);
        boolean aboveComment = below.is(Line.Kind.COMMENT) && below.text().startsWith("#");
        return aboveComment || (line.text().equals(banner) && touchingNote.isPresent());
    }

    private boolean isFirstRow(Numbers numbers) {
        NumberLines numberLines = new NumberLines(lines, options);
        boolean isRow = numberLines.isFirstRow(
                numbers, header, numbers.line().number() > 1 && hasOnly(Line.Kind.BLANK, Line.Kind.ASIDE));
        boolean settled = options.says(Option.HEADER, "no") || header.size().hasWidth();
        if (isRow && !settled && numberLines.fitsBothWays(numbers)) {
            String cause = "'" + numbers.line().body()
                    + "' may be the board's size, or its first row; say which with --header";
            doubt = Optional.of(
                    new BadBoard(ErrorCode.AMBIGUOUS_HEADER, numbers.line().number(), cause));
        }
        return isRow;
    }

    /** A rule or a blank line starts a board if it could be a row beside the next other line, or if twins fill the size. */
    private boolean isFirstRow(Line filler) {
        int twins = lines.offsetPast(
                0, line -> line.is(filler.kind()) && line.text().equals(filler.text()));
        Line below = lines.peek(twins);
        boolean fillsSize = header.size().fits(twins, filler.text().length());
        boolean belowIsRow = below.is(Line.Kind.ROW) || (below.mayBeRow() && below.isShapedLike(lines.peek(twins + 1)));
        return (belowIsRow || fillsSize)
                && RowLikeness.isFillerRow(filler, fillsSize ? filler : below, List.of(below), options.alphabet());
    }
}
