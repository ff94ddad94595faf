package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.cells.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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

    /** This many rows of digits, or of a table without an empty field, settle their format. */
    private static final int ENOUGH_FULL_ROWS = 4;

    /** This many rows settle any format, unless they show only one kind of cell and fit without their blanks. */
    private static final int ENOUGH_ROWS = 12;

    /** The rows of the board that starts at the next line, as far as they can be seen and are needed. */
    static List<Line> sample(Roles roles, Sizes header) {
        LineLookahead lines = roles.lines();
        int filled = lines.pastBlanks(0);
        int index = filled > 0 && roles.at(filled, header, lines.peek(0).fields()) == Roles.Role.ROW ? filled : 0;
        List<Line> rows = new ArrayList<>(List.of(lines.peek(index)));
        Line first = rows.get(0);
        long most =
                !header.isPair() ? Long.MAX_VALUE : first.mayHaveCells(header.cols()) ? header.rows() : header.cols();
        most -= lines.peek(0).fields() == first.fields() ? index : 0;
        for (Line line = lines.peek(++index);
                rows.size() < most && !line.equals(Line.UNSEEN);
                line = lines.peek(++index)) {
            Roles.Role role = roles.at(
                    index, header, first.delimiter() == ' ' && !first.isDivided() ? first.fields() : first.width());

            if (role == Roles.Role.ROW && !areEnough(rows, lines.symbols, header)) {
                rows.add(line);
            } else if (role == Roles.Role.BLANK && line.fields() == first.fields()) {
                most--;
            } else if (role != Roles.Role.BORDER && !(role == Roles.Role.BLANK && header.isPair())) {
                break;
            }
        }
        return rows;
    }

    /** Where spaces may be cells, finds the format that makes a board's first rows equally wide. */
    static RowFormat of(List<Line> rows, Symbols symbols, Sizes header, long line) {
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
        if (symbols.isStated(' ')) {
            return literal;
        }
        int literalWidth = literal.widthOf(rows, header);
        int trimmedWidth = TRIMMED.widthOf(rows, header);
        boolean bothKinds = showOtherKind(rows, symbols);
        if (!sheet
                && rows.stream().allMatch(row -> row.isDivided() || row.width() == 1)
                && rows.stream()
                        .anyMatch(row -> row.longValues() || (row.isDigits() && row.hasSizes() && row.width() > 2))) {
            return bothKinds || symbols.namesValues() || literalWidth == MISFIT ? TRIMMED : literal;
        } else if (trimmedWidth == MISFIT) {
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

    /** What stands between the cells of a row that has nothing before them, if the fast path can take it. */
    @Nullable
    String jointOf(Line row) {
        if (this == VERBATIM || !row.isDivided()) {
            return this == SHEET || (this == TRIMMED && row.indent() > 0) ? null : "";
        }
        String joint = row.text().substring(row.values().get(0).length()).replaceFirst("(?s)[^,;\\t ].*", "");
        return row.indent() == 0
                        && List.of(",", ", ", ";", "; ", "\t", " ", "  ").contains(joint)
                ? joint
                : null;
    }

    private static boolean areEnough(List<Line> rows, Symbols symbols, Sizes header) {
        if (rows.size() == ENOUGH_ROWS) {
            return symbols.namesValues() || showOtherKind(rows, symbols) || TRIMMED.widthOf(rows, header) == MISFIT;
        }
        return rows.size() == ENOUGH_FULL_ROWS
                && showOtherKind(rows, symbols)
                && rows.stream().allMatch(row -> (row.isDivided() || row.isDigits()) && row.width() == row.fields());
    }

    /** If a visible symbol stands for the kind that is not stated, blanks need not. */
    private static boolean showOtherKind(List<Line> rows, Symbols symbols) {
        return rows.stream()
                .anyMatch(row ->
                        row.text().codePoints().anyMatch(c -> !symbols.isStated(c) && !Characters.isPunctuation(c)));
    }

    /** The width that all the rows have in this format, if the header agrees. */
    private int widthOf(List<Line> rows, Sizes header) {
        int width = widthOf(rows.get(0));
        boolean even = rows.stream().allMatch(row -> row.whole() ? widthOf(row) == width : widthOf(row) != MISFIT);
        boolean disagrees = header.isPair() && width != header.cols() && width != header.rows();
        return even && !(disagrees && rows.get(0).whole()) ? width : MISFIT;
    }

    private int widthOf(Line row) {
        if (this == VERBATIM) {
            IntStream cells = row.raw()
                    .codePoints()
                    .filter(c -> !Characters.isSelector(c) && (!Characters.isBlank(c) || Character.isSpaceChar(c)));
            return row.text().contains("\t") ? MISFIT : (int) cells.count();
        } else if (this == TRIMMED
                && row.whole()
                && row.raw().chars().filter(Characters::isQuote).count() % 2 == 1) {
            return MISFIT;
        } else if (this == TRIMMED && !row.isDivided()) {
            return row.width();
        } else if (!row.longValues()
                && !row.values().stream()
                        .allMatch(
                                value -> value.length() < 2 || Values.isOneSymbol(value) || Values.isPrinted(value))) {
            return MISFIT;
        } else if (this == TRIMMED) {
            return row.values().contains("") ? MISFIT : row.values().size();
        }
        return row.values().size() > 1 && row.delimiter() == ' '
                ? MISFIT
                : row.separator() == Line.NO_SEPARATOR ? 1 : row.fields();
    }
}
