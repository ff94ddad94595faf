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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows in which each character is a cell. All that needs settling is their spaces. */
final class CharacterRows {
    private final ReadOptions options;
    private final Alphabet alphabet;
    private final Size size;

    CharacterRows(ReadOptions options, Size size) {
        this.options = options;
        this.alphabet = options.alphabet();
        this.size = size;
    }

    /** A space may be a cell if an option names it, or if the one option names something that the rows hold. */
    static boolean spaceMayBeCell(List<TextRow> rows, Alphabet alphabet) {
        Stream<String> symbols =
                rows.stream().flatMapToInt(row -> row.text().codePoints()).mapToObj(Character::toString);
        return alphabet.states(Alphabet.BLANK) || (alphabet.isOneSided() && symbols.anyMatch(alphabet::states));
    }

    /** Whether cells stand in every second column, and some below the first row are blank. */
    static boolean isSpacedMaze(List<TextRow> rows) {
        return hasGapColumns(rows)
                && rows.stream().skip(1).anyMatch(row -> row.text().strip().contains("   "));
    }

    private static boolean hasGapColumns(List<TextRow> rows) {
        int gapsFrom = 1 - TextRow.indentation(rows) % 2;
        return rows.stream().allMatch(row -> row.everySecond(gapsFrom).text().isBlank());
    }

    Layout layout(List<TextRow> rows, Layout.Sides labels) {
        return new Layout(
                () -> cells(rows),
                size.hasWidth() ? CellValues.Form.SIZED_CHARACTERS : CellValues.Form.CHARACTERS,
                labels);
    }

    private Sheet cells(List<TextRow> rows) {
        boolean spaceless = rows.stream().noneMatch(row -> row.text().contains(" "));
        if ((spaceless && haveOneWidth(rows)) || !spaceMayBeCell(rows, alphabet)) {
            return sheet(stripped(rows));
        }
        boolean asStated = rows.stream().allMatch(row -> size.fits(rows.size(), row.width()));
        boolean spaced = !asStated
                && rows.stream().anyMatch(row -> row.text().stripTrailing().length() > 2)
                && hasGapColumns(rows);
        int cellsFrom = TextRow.indentation(rows) % 2;
        List<TextRow> packed =
                spaced ? rows.stream().map(row -> row.everySecond(cellsFrom)).toList() : rows;
        if (isFloor(packed)) {
            checkFloor(rows, packed, spaced, asStated);
            return sheet(padded(packed));
        } else if (spaced && packed.stream().anyMatch(TextRow::hasInnerSpace)) {
            throw new BadBoard(
                    ErrorCode.EMPTY_CELL, rows.get(0).line(), "a cell is missing between the spaces; fill it");
        } else if (!size.hasWidth() && haveOneWidth(rows) && haveOneWidth(stripped(rows)) && areShifted(rows)) {
            throw ambiguous(rows);
        }
        return sheet(stripped(packed));
    }

    /** Spaces are the floor if an option says so, or if inside the rows they outnumber every other unstated symbol. */
    private boolean isFloor(List<TextRow> rows) {
        int margin = TextRow.indentation(rows);
        Sheet inside =
                sheet(rows.stream().map(row -> row.from(margin).trimmedAtEnd()).toList());
        Optional<String> commonest =
                inside.values().stream().filter(value -> !alphabet.fixes(value)).findFirst();
        return alphabet.states(Alphabet.BLANK)
                || commonest.orElse(Alphabet.BLANK).equals(Alphabet.BLANK);
    }

    /** Refuses rows whose spaces could as well be gaps or indentation, and lines that only padding would make rows of. */
    private void checkFloor(List<TextRow> rows, List<TextRow> packed, boolean spaced, boolean asStated) {
        boolean loneWalls = spaced && !size.hasWidth() && rows.stream().noneMatch(TextRow::hasInnerSpace);
        boolean mayPartNumbers = alphabet.namesNumber() && !alphabet.states(Alphabet.BLANK) && hasBlankColumn(packed);
        boolean evenlySpaced = rows.stream()
                        .allMatch(row -> row.trimmedAtEnd()
                                .text()
                                .equals(rows.get(0).trimmedAtEnd().text()))
                && rows.get(0).text().matches(" *(\\S)(?: ++\\1)++ *");
        if (!asStated && (loneWalls || mayPartNumbers || evenlySpaced)) {
            throw ambiguous(rows);
        }
        String wall = sheet(packed).values().stream()
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElse("");
        for (TextRow row : alphabet.isOneSided() ? packed : List.<TextRow>of()) {
            List<String> symbols = Values.symbolsOf(row.text().replace(" ", ""));
            if (2 * symbols.size() > row.width()
                    && !symbols.contains(wall)
                    && symbols.stream().noneMatch(alphabet::fixes)) {
                String cause =
                        "the line may be a row of marks, or no row at all; if it is one, give both --free and --trap";
                throw new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, row.line(), cause);
            }
        }
    }

    private static boolean hasBlankColumn(List<TextRow> rows) {
        return IntStream.range(
                        TextRow.indentation(rows), rows.get(0).trimmedAtEnd().width())
                .anyMatch(col -> rows.stream().allMatch(row -> row.text().startsWith(" ", col)));
    }

    /** Editors drop the spaces at the end of a line, so rows that differ in length are filled up with floor. */
    private List<TextRow> padded(List<TextRow> rows) {
        List<TextRow> cut = rows.stream().map(TextRow::trimmedAtEnd).toList();
        int longest = cut.stream().mapToInt(TextRow::width).max().orElse(0);
        boolean sizeFits = size.rows() == rows.size() && size.cols() >= longest;
        boolean showsFloor = alphabet.states(Alphabet.BLANK)
                || rows.stream().anyMatch(row -> row.text().contains(" "));
        if ((haveOneWidth(rows) && !sizeFits) || (size.hasWidth() && !showsFloor)) {
            return rows;
        }
        int cols = sizeFits ? (int) size.cols() : longest;
        return cut.stream()
                .map(row -> row.with(row.text() + " ".repeat(cols - row.width())))
                .toList();
    }

    /** Where spaces are no floor, they are passed over at the ends of each row, and so are lines of them at either end. */
    private static List<TextRow> stripped(List<TextRow> rows) {
        List<TextRow> stripped = new ArrayList<>(rows.stream()
                .map(row -> row.with(row.text().strip()))
                .dropWhile(row -> row.text().isEmpty())
                .toList());
        while (!stripped.isEmpty() && stripped.get(stripped.size() - 1).text().isEmpty()) {
            stripped.remove(stripped.size() - 1);
        }
        return stripped;
    }

    private static boolean areShifted(List<TextRow> rows) {
        int margin = TextRow.indentation(rows);
        return rows.stream().anyMatch(row -> !row.text().isBlank() && row.text().startsWith(" ", margin));
    }

    private static boolean haveOneWidth(List<TextRow> rows) {
        return rows.stream().allMatch(row -> row.width() == rows.get(0).width());
    }

    static BadBoard ambiguous(List<TextRow> rows) {
        String cause =
                "the spaces, pipes or empty fields may be cells, or may only stand between the cells or round them;"
                        + " give a header, or both --free and --trap";
        return new BadBoard(ErrorCode.AMBIGUOUS_SPACES, rows.get(0).line(), cause);
    }

    private Sheet sheet(List<TextRow> rows) {
        Sheet sheet = new Sheet(options);
        rows.forEach(row -> sheet.addSymbols(row.text(), row.line()));
        return sheet;
    }
}
