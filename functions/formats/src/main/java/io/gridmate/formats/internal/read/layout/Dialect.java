package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says whether rows of text are a table, and how its fields are parted. The first row fixes the separator. */
final class Dialect {
    /** A table shows in its first rows. */
    private static final int SAMPLE = 64;

    private static final Pattern FRAME = Pattern.compile("(?=[-=+|:\\s─-╿]++$).*(?:--|==|:-:|[─━═]).*");

    private static final Pattern QUOTED = Pattern.compile("[\"'].*");
    private static final Pattern OUTER_QUOTE = Pattern.compile("^[\"']|[\"']$");

    private final ReadOptions options;
    private final Alphabet alphabet;
    private final Size size;

    Dialect(ReadOptions options, Size size) {
        this.options = options;
        this.alphabet = options.alphabet();
        this.size = size;
    }

    static boolean isFrame(TextRow row) {
        return FRAME.matcher(row.text()).matches();
    }

    /** The table that rows are, unless they are rows of characters. */
    Optional<Table> tableOf(List<TextRow> rows) {
        TextRow first = rows.stream().filter(row -> !isFrame(row)).findFirst().orElse(rows.get(0));
        char separator = Fields.separatorOf(first.text(), alphabet);
        if (Fields.insideList(first.text(), alphabet).isPresent()) {
            return Optional.of(table(rows.stream().map(this::unbracketed).toList(), separator, false));
        } else if (Fields.isPipe(separator)) {
            return Optional.of(piped(rows, first, separator));
        } else if (separator != Fields.SPACES) {
            return Optional.of(table(rows, separator, false));
        }
        List<TextRow> unruled = rows.stream()
                .filter(row -> !(isFrame(row) && row.hasInnerSpace()))
                .toList();
        return isAligned(unruled) || isColumnOfValues(unruled)
                ? Optional.of(table(unruled, separator, false))
                : Optional.empty();
    }

    /** A spreadsheet may hold each whole row in one field. The rows keep the spaces round them, which may be cells. */
    List<TextRow> unwrapped(List<TextRow> rows) {
        char separator = Fields.separatorOf(rows.get(0).text(), alphabet);
        List<TextRow> whole = new ArrayList<>();
        for (TextRow row : rows) {
            boolean quoted = QUOTED.matcher(row.text().strip()).matches();
            List<String> fields =
                    quoted || separator != Fields.SPACES ? Fields.split(row.text(), separator) : List.of();
            List<String> filled =
                    fields.stream().filter(field -> !field.isEmpty()).toList();
            if (filled.size() != 1 || Fields.isPipe(separator)) {
                return rows;
            }
            whole.add(row.with(quoted ? filled.get(0) : row.text().replace(String.valueOf(separator), "")));
        }
        boolean areCells =
                whole.stream().allMatch(row -> Values.isOneSymbol(row.text().strip()));
        return areCells || isColumnOfValues(whole) ? rows : whole;
    }

    private Table table(List<TextRow> rows, char separator, boolean hasHeading) {
        return new Table(
                rows.size(),
                at -> {
                    TextRow row = rows.get(at);
                    return new Table.Row(
                            row.line(),
                            Fields.split(row.text(), separator),
                            row.text().startsWith(" "));
                },
                hasHeading,
                options);
    }

    private TextRow unbracketed(TextRow row) {
        String cause = "the row is not one list in brackets, as the first row is";
        return row.with(Fields.insideList(row.text(), alphabet)
                .orElseThrow(() -> new BadBoard(ErrorCode.BAD_SHAPE, row.line(), cause)));
    }

    private Table piped(List<TextRow> framed, TextRow first, char pipe) {
        List<Integer> frames = IntStream.range(0, framed.size())
                .filter(at -> isFrame(framed.get(at)))
                .boxed()
                .toList();
        if (frames.size() == framed.size()
                || IntStream.range(1, frames.size()).anyMatch(at -> frames.get(at) == frames.get(at - 1) + 1)) {
            throw new BadBoard(
                    ErrorCode.BAD_SHAPE,
                    first.line(),
                    "two ruled lines meet; if they end one table and start another, part them");
        }
        boolean hasHeading = frames.equals(List.of(1)) && framed.size() > 2;
        // Markdown needs a heading, and people leave it empty.
        boolean emptyHeading = hasHeading && first.text().replace(pipe, ' ').isBlank();
        Pattern outer = Pattern.compile(
                first.text().strip().charAt(0) == pipe ? "^\\s*+\\" + pipe + "|\\" + pipe + "\\s*+$" : "^$");
        List<TextRow> rows = framed.stream()
                .filter(row -> !isFrame(row))
                .skip(emptyHeading ? 1 : 0)
                .map(row -> row.with(outer.matcher(row.text()).replaceAll("")))
                .toList();
        return table(rows, pipe, hasHeading && !emptyHeading);
    }

    /** Without a separator, only the values themselves show that each line is one cell. */
    private boolean isColumnOfValues(List<TextRow> rows) {
        List<String> longer = rows.stream()
                .limit(SAMPLE)
                .map(row -> row.text().strip())
                .filter(text -> text.length() > 1)
                .toList();
        return !longer.isEmpty()
                && longer.stream()
                        .allMatch(text ->
                                Fields.isOneCell(OUTER_QUOTE.matcher(text).replaceAll(""), alphabet));
    }

    /** Whether the rows are fields with spaces between them. One odd row does not turn a table into a maze. */
    private boolean isAligned(List<TextRow> all) {
        if (all.stream().noneMatch(TextRow::hasInnerSpace)) {
            return false;
        }
        boolean mayBeMaze = CharacterRows.spaceMayBeCell(all, alphabet);
        if (!mayBeMaze && areSpacedSymbols(all)) {
            return true;
        }
        List<List<String>> rows = all.stream()
                .filter(row -> !row.text().isBlank())
                .limit(SAMPLE)
                .map(row -> Fields.split(row.text(), Fields.SPACES))
                .toList();
        long ofRuns = rows.stream().filter(fields -> !areValues(fields)).count();
        long ofCells = rows.stream()
                .filter(fields -> fields.size() > 1 && areValues(fields) && !(mayBeMaze && areWalls(fields)))
                .count();
        long ragged = rows.size()
                - Collections.max(rows.stream()
                        .collect(Collectors.groupingBy(List::size, Collectors.counting()))
                        .values());
        if (ofRuns == 0 && ragged == 0) {
            return ofCells > 0
                    || rows.get(0).size() == size.cols()
                    || (alphabet.namesNumber() && !alphabet.states(Alphabet.BLANK));
        }
        boolean mostlyTable = ofRuns <= 1 && ofCells > 0 && (ragged <= 1 || 2 * ofCells >= rows.size());
        return mostlyTable && !(mayBeMaze && CharacterRows.isSpacedMaze(all));
    }

    /** Most such tables are equally long rows like {@code . # .}, which need no counting. */
    private static boolean areSpacedSymbols(List<TextRow> rows) {
        int length = rows.get(0).text().length();
        return rows.stream()
                .limit(SAMPLE)
                .allMatch(row -> row.text().length() == length
                        && length > 1
                        && Fields.isOneSymbolEach(row.text(), Fields.SPACES));
    }

    /** A number before several others may be a label, whatever its digits. One character is always a value. */
    private boolean areValues(List<String> fields) {
        boolean numbered = fields.size() > 2 && fields.get(0).length() > 1 && Values.isNumber(fields.get(0));
        return fields.stream()
                .skip(numbered ? 1 : 0)
                .filter(field -> field.length() > 1)
                .distinct()
                .allMatch(field -> Fields.isValue(field, alphabet));
    }

    /** Whether fields could be the lone walls of a maze whose floor is spaces, or its marks if that floor is stated. */
    private boolean areWalls(List<String> fields) {
        return fields.stream()
                .allMatch(field ->
                        Values.isOneSymbol(field) && (alphabet.states(Alphabet.BLANK) || alphabet.fixes(field)));
    }
}
