package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.cells.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the cells of a board sit in its lines. */
enum RowFormat {
    /** Blanks, quotes and separators stand around the cells and are none themselves. */
    TRIMMED,
    /** Each character is a cell, spaces too. */
    VERBATIM,
    /** Each field is a cell, and an empty one counts as a space. */
    SHEET;

    private static final int MISFIT = -1;

    /** Where spaces may be cells, finds the format that makes a board's first rows equally wide. */
    static RowFormat of(List<Line> rows, Symbols symbols, SizeHeader header, long line) {
        if (!symbols.isStated(' ')
                && rows.stream().allMatch(row -> row.width() == row.raw().length())) {
            return TRIMMED;
        }
        Line first = rows.get(0);
        boolean sheet = first.separator() != Line.NO_SEPARATOR
                && (symbols.namesValues()
                        || SHEET.widthOf(rows, header) != MISFIT
                        || VERBATIM.widthOf(rows, header) == MISFIT);
        RowFormat literal = sheet ? SHEET : VERBATIM;
        // If a visible symbol stands for the kind that is not stated, blanks need not.
        boolean bothKinds = rows.stream().anyMatch(row -> showsOtherKind(row, symbols));
        boolean aligned = !sheet
                && rows.stream().allMatch(row -> row.isDivided() || row.width() == 1)
                && rows.stream()
                        .anyMatch(row -> row.longValues() || (row.numbers().isPresent() && row.width() > 2));
        if (symbols.isStated(' ')
                || (aligned && !bothKinds && !symbols.namesValues() && VERBATIM.widthOf(rows, header) != MISFIT)) {
            return literal;
        } else if (aligned) {
            return TRIMMED;
        }
        int trimmedWidth = TRIMMED.widthOf(rows, header);
        int literalWidth = literal.widthOf(rows, header);
        if (trimmedWidth == MISFIT) {
            return literalWidth == MISFIT && bothKinds ? TRIMMED : literal;
        } else if (literalWidth == MISFIT || literalWidth == trimmedWidth) {
            return TRIMMED;
        } else if (header.isPair()) {
            return trimmedWidth == header.cols() ? TRIMMED : literal;
        } else if (!rows.stream()
                .allMatch(row -> row.indent() == first.indent()
                        && (row.longValues()
                                || row.text().length() == first.text().length()))) {
            return literal;
        } else if (bothKinds) {
            return TRIMMED;
        }
        String cause =
                "the blanks in these rows may be cells or may only stand between them; give both --free and --trap";
        throw new BadBoard(ErrorCode.AMBIGUOUS_SPACES, line, cause);
    }

    /** What stands between the cells of a row that has nothing before them, if that is short enough for the fast path. */
    @Nullable
    String jointOf(Line row) {
        if (this == VERBATIM || !row.isDivided()) {
            return this == SHEET || (this == TRIMMED && row.indent() > 0) ? null : "";
        }
        int from = row.values().get(0).length();
        String joint = row.values().size() < 2
                ? ""
                : row.text().substring(from, row.text().indexOf(row.values().get(1), from));
        return row.indent() == 0
                        && List.of(",", ", ", ";", "; ", "\t", " ", "  ").contains(joint)
                ? joint
                : null;
    }

    static boolean showsOtherKind(Line row, Symbols symbols) {
        return row.text()
                .codePoints()
                .anyMatch(symbol -> !symbols.isStated(symbol) && !Characters.isPunctuation(symbol));
    }

    /** The width that all the rows have in this format, if the header agrees. */
    private int widthOf(List<Line> rows, SizeHeader header) {
        int width = widthOf(rows.get(0));
        boolean ragged = rows.stream()
                .map(row -> row.whole() ? widthOf(row) == width : widthOf(row) != MISFIT)
                .anyMatch(fits -> !fits);
        boolean disagrees = header.isPair() && width != header.cols() && width != header.rows();
        return ragged || (disagrees && rows.get(0).whole()) ? MISFIT : width;
    }

    private int widthOf(Line row) {
        boolean cells = row.longValues()
                || row.values().stream()
                        .allMatch(value -> Values.isOneSymbol(value) || value.isEmpty() || Values.isPrinted(value));
        return switch (this) {
            case TRIMMED ->
                row.whole() && row.raw().chars().filter(Characters::isQuote).count() % 2 == 1
                        ? MISFIT
                        : !row.isDivided()
                                ? row.width()
                                : cells && !row.values().contains("")
                                        ? row.values().size()
                                        : MISFIT;
            case SHEET ->
                cells && (row.values().size() < 2 || row.text().indexOf(row.separator()) >= 0)
                        ? (row.separator() == Line.NO_SEPARATOR ? 1 : row.fields())
                        : MISFIT;
            case VERBATIM ->
                row.text().contains("\t")
                        ? MISFIT
                        : (int) row.raw()
                                .codePoints()
                                .filter(c -> !Characters.isSelector(c)
                                        && (!Characters.isBlank(c) || Character.isSpaceChar(c)))
                                .count();
        };
    }
}
