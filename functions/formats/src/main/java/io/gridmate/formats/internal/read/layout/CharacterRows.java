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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rows in which each character is a cell. All that needs settling is their spaces. */
final class CharacterRows {
    private static final Pattern ROW_LABEL =
            Pattern.compile("\\s*+(?:(\\d{1,9}+)(?: ?[:|]|(?=\\D))|(\\p{Alpha})(?: ?[:|]|(?= )))");

    private final ReadOptions options;
    private final Alphabet alphabet;
    private final Size size;

    private CharacterRows(ReadOptions options, Size size) {
        this.options = options;
        this.alphabet = options.alphabet();
        this.size = size;
    }

    static Layout layout(List<TextRow> rows, ReadOptions options, Size size) {
        CellValues.Form form = size.hasWidth() ? CellValues.Form.SIZED_CHARACTERS : CellValues.Form.CHARACTERS;
        return new Layout(() -> new CharacterRows(options, size).cells(rows), form, Layout.Sides.NONE);
    }

    /** The rows without a ruler above them and numbers before them, if they have either. */
    static Optional<Layout> labelled(List<TextRow> all, ReadOptions options, Size size) {
        int rulerLines = rulerLines(all);
        List<TextRow> rows = all.subList(rulerLines, all.size());
        Optional<List<TextRow>> unnumbered = withoutRowLabels(rows, rulerLines > 0);
        List<TextRow> body = unnumbered.orElse(rows);
        boolean ruled = rulerLines > 0
                && (unnumbered.isPresent() || body.get(0).text().strip().length() >= Labels.TELLING);
        if ((!ruled && unnumbered.isEmpty())
                || Table.of(body, options, Size.UNSTATED).isPresent()) {
            return Optional.empty();
        }
        Layout.Sides oneSide = ruled ? Layout.Sides.COLUMNS : Layout.Sides.ROWS;
        return Optional.of(
                layout(body, options, size).leavingOut(ruled && unnumbered.isPresent() ? Layout.Sides.BOTH : oneSide));
    }

    /** The ruler of units, and above it those of tens and hundreds. */
    private static int rulerLines(List<TextRow> rows) {
        for (int at = 0; at < Math.min(3, rows.size() - 1); at++) {
            String text = rows.get(at).text();
            if (Labels.isRuler(text.strip()) && text.strip().length() > (at == 0 ? 1 : 9)) {
                return at + 1;
            } else if (!text.matches("[ \\d]+")) {
                break;
            }
        }
        return 0;
    }

    private static Optional<List<TextRow>> withoutRowLabels(List<TextRow> rows, boolean underRuler) {
        List<String> labels = new ArrayList<>();
        List<TextRow> rests = new ArrayList<>();
        for (TextRow row : rows) {
            Matcher label = ROW_LABEL.matcher(row.text());
            if (!label.lookingAt()) {
                return Optional.empty();
            }
            labels.add(label.group(1) == null ? label.group(2) : label.group(1));
            rests.add(row.with(row.text().substring(label.end())));
        }
        // Past one space after the label, spaces may be floor, unless they are all alike.
        int margin = Spacing.indentation(rests);
        boolean solid = rests.stream().allMatch(row -> row.text().lastIndexOf(' ') < margin);
        int gap = solid ? margin : Math.min(1, margin);
        boolean digits = rests.stream().allMatch(row -> row.text().strip().matches("\\d+"));
        boolean enough = underRuler || rows.size() >= (digits ? Labels.TELLING : 2);
        return enough && Labels.count(labels)
                ? Optional.of(rests.stream()
                        .map(row -> row.with(
                                row.text().substring(Math.min(gap, row.text().length()))))
                        .toList())
                : Optional.empty();
    }

    private Sheet cells(List<TextRow> rows) {
        if (rows.stream().noneMatch(row -> row.text().contains(" ")) && haveOneLength(rows)) {
            return sheet(rows);
        } else if (!Spacing.mayBeCell(rows, alphabet)) {
            return sheet(stripped(rows));
        }
        boolean asStated = rows.stream().allMatch(row -> size.fits(rows.size(), width(row)));
        if (!asStated && isOneValueEvenlySpaced(rows)) {
            throw Spacing.ambiguous(rows.get(0).line(), " ");
        }
        boolean spaced = !asStated
                && rows.stream().anyMatch(row -> row.text().stripTrailing().length() > 2)
                && Spacing.hasGapColumns(rows, Spacing.indentation(rows) % 2);
        List<TextRow> packed = spaced ? withoutGaps(rows) : rows;
        boolean mayPartNumbers = alphabet.namesNumber() && !alphabet.states(Alphabet.BLANK) && !asStated;
        if (mayPartNumbers && Spacing.hasBlankColumn(packed)) {
            throw Spacing.ambiguous(rows.get(0).line(), " ");
        } else if (isFloor(packed)) {
            if (spaced
                    && !size.hasWidth()
                    && rows.stream().allMatch(row -> row.text().strip().length() < 2)) {
                throw Spacing.ambiguous(rows.get(0).line(), " ");
            }
            return sheet(padded(packed));
        } else if (spaced) {
            return checkNoBlank(sheet(stripped(packed)));
        }
        return sheet(stripped(rows));
    }

    private static boolean isOneValueEvenlySpaced(List<TextRow> rows) {
        List<String> first = Fields.split(rows.get(0).text(), Fields.SPACES);
        return first.size() > 1
                && Values.isOneSymbol(first.get(0))
                && first.stream().allMatch(first.get(0)::equals)
                && rows.stream()
                                .map(row -> row.text().stripTrailing())
                                .distinct()
                                .count()
                        == 1;
    }

    private static List<TextRow> withoutGaps(List<TextRow> rows) {
        int parity = Spacing.indentation(rows) % 2;
        return rows.stream()
                .map(row -> {
                    int[] symbols = row.text().codePoints().toArray();
                    StringBuilder cells = new StringBuilder();
                    for (int col = parity; col < symbols.length; col += 2) {
                        cells.appendCodePoint(symbols[col]);
                    }
                    return row.with(cells.toString());
                })
                .toList();
    }

    /** Spaces are the floor if an option says so, or if inside the rows they outnumber every other unstated symbol. */
    private boolean isFloor(List<TextRow> rows) {
        int margin = Spacing.indentation(rows);
        Sheet inside = sheet(rows.stream()
                .filter(row -> !row.text().isBlank())
                .map(row -> row.with(row.text().substring(margin).stripTrailing()))
                .toList());
        return alphabet.states(Alphabet.BLANK)
                || inside.values().stream()
                        .filter(value -> !alphabet.states(value) && !value.equals(alphabet.token()))
                        .findFirst()
                        .orElse(Alphabet.BLANK)
                        .equals(Alphabet.BLANK);
    }

    /** Editors drop the spaces at the end of a line, so rows that differ in length are filled up with floor. */
    private List<TextRow> padded(List<TextRow> rows) {
        String wall = sheet(rows).values().stream()
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElse("");
        rows.forEach(row -> checkIsRow(row, wall));
        List<TextRow> cut =
                rows.stream().map(row -> row.with(row.text().stripTrailing())).toList();
        int longest = cut.stream().mapToInt(CharacterRows::width).max().orElse(0);
        boolean showsFloor = alphabet.states(Alphabet.BLANK)
                || rows.stream().anyMatch(row -> row.text().contains(" "));
        boolean statedFits = size.rows() == rows.size() && size.cols() >= longest;
        if (haveOneLength(rows) && !statedFits || size.hasWidth() && !showsFloor) {
            return rows;
        }
        int cols = statedFits ? (int) size.cols() : longest;
        return cut.stream()
                .map(row -> row.with(row.text() + " ".repeat(cols - width(row))))
                .toList();
    }

    /** Padding would make a row of any line at all, so one without a wall must show floor of its own. */
    private void checkIsRow(TextRow row, String wall) {
        List<String> symbols = Values.symbolsOf(row.text().replace(" ", ""));
        boolean known = symbols.stream()
                .anyMatch(symbol -> alphabet.states(symbol) || symbol.equals(alphabet.token()) || symbol.equals(wall));
        if (!known && alphabet.isOneSided() && 2 * symbols.size() > width(row)) {
            String cause =
                    "the line may be a row of marks, or no row at all; if it is one, give both --free and --trap";
            throw new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, row.line(), cause);
        }
    }

    /** Where spaces are no floor, they are passed over at the ends of the rows, provided that this shifts no cell. */
    private List<TextRow> stripped(List<TextRow> rows) {
        List<TextRow> filled =
                rows.stream().filter(row -> !row.text().isBlank()).toList();
        List<TextRow> stripped =
                filled.stream().map(row -> row.with(row.text().strip())).toList();
        int margin = Spacing.indentation(filled);
        boolean shifted = filled.stream().anyMatch(row -> row.text().charAt(margin) == ' ');
        boolean noFreeCell = filled.stream().allMatch(row -> row.text().matches("[ #Xx]*"));
        boolean mayBeFloor = alphabet.isOneSided()
                ? shifted && haveOneLength(filled)
                : alphabet.statesNothing() && noFreeCell && (shifted || margin > 0);
        if (mayBeFloor && haveOneLength(stripped) && !size.hasWidth()) {
            throw Spacing.ambiguous(filled.get(0).line(), " ");
        } else if (filled.size() > 1
                && filled.size() < rows.indexOf(filled.get(filled.size() - 1)) - rows.indexOf(filled.get(0)) + 1) {
            throw new BadBoard(
                    ErrorCode.AMBIGUOUS_SPACES,
                    filled.get(0).line(),
                    "a line of spaces below may be a row, or may part two boards");
        }
        return stripped;
    }

    private static Sheet checkNoBlank(Sheet sheet) {
        if (sheet.values().contains(Alphabet.BLANK)) {
            throw CellValues.at(sheet, Alphabet.BLANK, ErrorCode.EMPTY_CELL, "is no cell; fill it")
                    .holding(sheet.values());
        }
        return sheet;
    }

    private static boolean haveOneLength(List<TextRow> rows) {
        return rows.stream().mapToInt(CharacterRows::width).distinct().count() <= 1;
    }

    private static int width(TextRow row) {
        String text = row.text().indexOf(0xFE0F) < 0 ? row.text() : String.join("", Values.symbolsOf(row.text()));
        return text.codePointCount(0, text.length());
    }

    private Sheet sheet(List<TextRow> rows) {
        Sheet sheet = new Sheet(options);
        rows.forEach(row -> sheet.addSymbols(row.text(), row.line()));
        return sheet;
    }
}
