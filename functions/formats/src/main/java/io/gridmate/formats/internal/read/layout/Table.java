package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Sheet;
import io.gridmate.formats.internal.read.cells.TextRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Rows of fields: separated, aligned with spaces, piped as in Markdown, or each a list in brackets. */
final class Table {
    private static final Pattern FRAME = Pattern.compile("(?=[-=+|:\\s─-╿]++$).*(?:--|==|:-:|[─━═]).*");
    private static final Pattern INDEX_NAME = Pattern.compile("(?i)id|index|row|r|y|unnamed: 0");
    private static final Pattern PRINTED_FLOAT = Pattern.compile("-?\\d+\\.0+(?:[eE][-+]\\d+)?");

    private final List<TextRow> rows;
    private final char separator;
    private final ReadOptions options;
    private final Alphabet alphabet;
    private final Size size;

    private Table(List<TextRow> rows, char separator, ReadOptions options, Size size) {
        this.rows = rows;
        this.separator = separator;
        this.options = options;
        this.alphabet = options.alphabet();
        this.size = size;
    }

    /** The table that rows are, unless they are rows of characters. Their first row fixes the separator. */
    static Optional<Table> of(List<TextRow> all, ReadOptions options, Size size) {
        Alphabet alphabet = options.alphabet();
        List<TextRow> rows = all.stream().filter(row -> !isFrame(row.text())).toList();
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        if (Fields.insideList(rows.get(0).text(), alphabet).isPresent()) {
            List<TextRow> lists =
                    all.stream().map(row -> unbracketed(row, alphabet)).toList();
            return Optional.of(new Table(lists, Fields.separatorOf(lists.get(0).text(), alphabet), options, size));
        }
        char separator = Fields.separatorOf(rows.get(0).text(), alphabet);
        if (Fields.isPipe(separator)) {
            return Optional.of(new Table(withoutOuterPipes(rows, all, separator), separator, options, size));
        } else if (separator != Fields.SPACES) {
            return Optional.of(new Table(all, separator, options, size));
        }
        // A frame without gaps, such as -----, is a line between boards or a row.
        rows = all.stream()
                .filter(row -> !isFrame(row.text()) || !row.text().strip().contains(" "))
                .toList();
        boolean table = isColumnOfValues(rows, alphabet) || Spacing.isAlignedTable(rows, alphabet, size);
        return table ? Optional.of(new Table(rows, separator, options, size)) : Optional.empty();
    }

    static boolean isFrame(String line) {
        return FRAME.matcher(line).matches();
    }

    private static TextRow unbracketed(TextRow row, Alphabet alphabet) {
        return row.with(Fields.insideList(row.text(), alphabet)
                .orElseThrow(() -> new BadBoard(
                        ErrorCode.BAD_SHAPE, row.line(), "the row is not one list in brackets, as the first row is")));
    }

    private static List<TextRow> withoutOuterPipes(List<TextRow> rows, List<TextRow> framed, char pipe) {
        for (int at = 1; at < framed.size(); at++) {
            if (isFrame(framed.get(at - 1).text()) && isFrame(framed.get(at).text())) {
                String cause = "two ruled lines meet here, which may be one table or two; part them with a title";
                throw new BadBoard(ErrorCode.BAD_SHAPE, framed.get(at).line(), cause);
            }
        }
        if (rows.get(0).text().strip().charAt(0) != pipe) {
            return rows;
        }
        Pattern outer = Pattern.compile("^\\s*+\\" + pipe + "|\\" + pipe + "\\s*+$");
        // Markdown needs a heading, and people leave it empty.
        boolean headed = framed.size() > 1 && isFrame(framed.get(1).text()) && rows.get(0) == framed.get(0);
        boolean emptyHeading = headed
                && rows.size() > 1
                && rows.get(0).text().replace(pipe, ' ').isBlank();
        return rows.stream()
                .skip(emptyHeading ? 1 : 0)
                .map(row -> row.with(outer.matcher(row.text()).replaceAll("")))
                .toList();
    }

    /** Without a separator, only quotes or the values themselves show that a line is one cell. */
    private static boolean isColumnOfValues(List<TextRow> rows, Alphabet alphabet) {
        List<String> lines = rows.stream().map(row -> row.text().strip()).toList();
        return lines.stream().allMatch(line -> line.startsWith("\"") || line.startsWith("'"))
                || lines.stream().allMatch(line -> isLoneValue(line, alphabet) || line.length() == 1)
                        && lines.stream().anyMatch(line -> line.length() > 1);
    }

    private static boolean isLoneValue(String field, Alphabet alphabet) {
        if (field.length() > Values.LONGEST || Values.isOneSymbol(field)) {
            return false;
        }
        boolean statedWhole = alphabet.asWholeValues().states(Values.canonical(field)) && !alphabet.hasTwoSenses();
        return statedWhole
                || Values.isTruth(field)
                || (alphabet.namesWord() && Fields.isValue(field, alphabet) && !alphabet.hasTwoSenses())
                || (alphabet.namesNumber() && PRINTED_FLOAT.matcher(field).matches());
    }

    /** The table with every field as a cell. A single column of whole rows is those rows. */
    Layout unlabelled() {
        List<TextRow> wholeRows = wholeRows();
        return wholeRows.isEmpty() ? part(0, 0) : CharacterRows.layout(wholeRows, options, size);
    }

    private List<TextRow> wholeRows() {
        List<TextRow> whole = new ArrayList<>();
        for (TextRow row : withoutEmptyEdges()) {
            List<String> filled =
                    fields(row).stream().filter(field -> !field.isEmpty()).toList();
            if (filled.size() != 1 || Fields.isPipe(separator)) {
                return List.of();
            }
            whole.add(row.with(paddedField(row, filled.get(0))));
        }
        boolean values = whole.stream()
                .map(row -> row.text().strip())
                .allMatch(text -> text.length() <= 1 || Values.isOneSymbol(text) || isLoneValue(text, alphabet));
        return values ? List.of() : whole;
    }

    /** A whole row keeps the spaces round it, which may be cells. */
    private String paddedField(TextRow row, String field) {
        boolean quoted = row.text().contains("\"") || row.text().contains("'");
        return quoted || separator == Fields.SPACES ? field : row.text().replace(String.valueOf(separator), "");
    }

    /** The table without its labels, if it seems to have any. */
    Optional<Layout> labelled() {
        List<TextRow> filled = withoutEmptyEdges();
        return filled.size() < 2 ? Optional.empty() : new Table(filled, separator, options, size).findLabels();
    }

    private List<TextRow> withoutEmptyEdges() {
        int from = (int) rows.stream().takeWhile(this::isEmpty).count();
        int to = rows.size();
        while (to > from && isEmpty(rows.get(to - 1))) {
            to--;
        }
        return rows.subList(from, to);
    }

    private boolean isEmpty(TextRow row) {
        return fields(row).stream().allMatch(String::isEmpty);
    }

    private Optional<Layout> findLabels() {
        // Ruled lines are gone by now, and leave a gap in the line numbers.
        boolean hasHeading = rows.get(1).line() == rows.get(0).line() + 2
                && Fields.isPipe(separator)
                && (rows.size() == 2 || rows.get(2).line() == rows.get(1).line() + 1);
        List<String> top = withoutEmptyEnd(fields(rows.get(0)));
        List<String> below = withoutEmptyEnd(fields(rows.get(1)));
        int margin = rows.stream()
                .filter(row -> !isEmpty(row))
                .limit(Spacing.SAMPLE)
                .mapToInt(this::emptyAtStart)
                .min()
                .orElse(0);
        // R and printed data frames write nothing at all for the corner.
        boolean noCorner = below.size() == top.size() + 1 && !top.get(margin).isEmpty() && isIndentedOrNamed(top);
        boolean freeCorner = noCorner || top.get(margin).isEmpty();
        List<String> heads = top.subList(noCorner ? margin : margin + 1, top.size());
        if (!heads.isEmpty() && labelsBothSides(freeCorner, top.get(margin), heads, margin)) {
            return Optional.of(part(1, margin + 1).leavingOut(Layout.Sides.BOTH));
        }
        List<String> wholeTop = top.subList(margin, top.size());
        boolean digits = below.stream().skip(margin + 1L).allMatch(field -> field.matches("-?\\d*"));
        int fewest = digits ? Labels.TELLING : 2;
        boolean counts = (hasHeading || wholeTop.size() >= fewest) && Labels.count(wholeTop);
        boolean named = (hasHeading || wholeTop.size() > 1) && Labels.areNames(wholeTop, alphabet);
        if (counts || named) {
            return Optional.of(part(1, margin).leavingOut(hasHeading ? Layout.Sides.HEADING : Layout.Sides.COLUMNS));
        }
        boolean numbered = rows.size() >= fewest && firstFieldsCount(0, margin);
        return numbered ? Optional.of(part(0, margin + 1).leavingOut(Layout.Sides.ROWS)) : Optional.empty();
    }

    private boolean isIndentedOrNamed(List<String> top) {
        return rows.get(0).text().startsWith(" ") || Labels.areNames(top, alphabet);
    }

    private int emptyAtStart(TextRow row) {
        return (int) fields(row).stream().takeWhile(String::isEmpty).count();
    }

    private boolean labelsBothSides(boolean freeCorner, String corner, List<String> heads, int margin) {
        if (!freeCorner) {
            boolean headed = Labels.count(heads) || Labels.areNames(heads, alphabet);
            boolean telling =
                    rows.size() > Labels.TELLING || INDEX_NAME.matcher(corner).matches();
            return headed && telling && Labels.areNames(List.of(corner), alphabet) && firstFieldsCount(1, margin);
        }
        if (!Labels.count(heads) && !Labels.areNames(heads, alphabet) && !Labels.areScale(heads)) {
            return false;
        }
        List<String> side = column(1, margin);
        return Labels.count(side) || Labels.areNames(side, alphabet) || Labels.areScale(side);
    }

    /** Most tables fail on their first rows, which spares splitting the rest. */
    private boolean firstFieldsCount(int fromRow, int col) {
        List<String> start = rows.stream()
                .skip(fromRow)
                .limit(Labels.TELLING)
                .map(row -> field(row, col))
                .toList();
        return Set.copyOf(start).size() == start.size() && Labels.count(column(fromRow, col));
    }

    private List<String> column(int fromRow, int col) {
        return rows.stream().skip(fromRow).map(row -> field(row, col)).toList();
    }

    private String field(TextRow row, int col) {
        List<String> fields = fields(row);
        return col < fields.size() ? fields.get(col) : "";
    }

    private List<String> fields(TextRow row) {
        return Fields.split(row.text(), separator);
    }

    private static List<String> withoutEmptyEnd(List<String> fields) {
        int end = fields.size();
        while (end > 0 && fields.get(end - 1).isEmpty()) {
            end--;
        }
        return fields.subList(0, end);
    }

    private Layout part(int fromRow, int fromCol) {
        return new Layout(() -> cells(fromRow, fromCol), CellValues.Form.TABLE, Layout.Sides.NONE);
    }

    private Sheet cells(int fromRow, int fromCol) {
        Sheet sheet = new Sheet(options);
        for (TextRow row : rows.subList(fromRow, rows.size())) {
            List<String> fields = fields(row);
            sheet.addValues(fields.subList(Math.min(fromCol, fields.size()), fields.size()), row.line());
        }
        EmptyFields.settle(sheet, alphabet, size);
        Spacing.checkSeparatorIsNoCell(sheet, separator, rows.get(0).text(), alphabet, size);
        return sheet;
    }
}
