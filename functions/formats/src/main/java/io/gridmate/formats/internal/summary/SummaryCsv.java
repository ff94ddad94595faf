package io.gridmate.formats.internal.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Span;
import io.gridmate.formats.internal.record.Origin;
import io.gridmate.formats.internal.record.Outline;
import io.gridmate.formats.internal.record.Warning;
import java.util.List;
import java.util.StringJoiner;

/** The lines of {@code summary.csv}: RFC 4180 in UTF-8, one row per board. */
public final class SummaryCsv {
    public static final String FILE_NAME = "summary.csv";

    /** Excel reads a file as UTF-8 only if it opens with a byte order mark. */
    private static final String HEADER = "\uFEFFsource,index,name,game,rows,cols,freeCells,matchingSize,play,"
            + "startRow,startCol,winningStartCount,openingFrom,openingTo,warnings,error,message\r\n";

    /** What starts a formula, in its ASCII and its full-width form. */
    private static final String FORMULA_SIGNS = "=+-@\uFF1D\uFF0B\uFF0D\uFF20";

    /** A spreadsheet set up for another country splits at these, even inside our quotes. */
    private static final String OTHER_SEPARATORS = ";\t\r\n";

    private SummaryCsv() {}

    public static byte[] header() {
        return HEADER.getBytes(UTF_8);
    }

    public static byte[] row(Outline outline) {
        Origin origin = outline.origin();
        StringBuilder row = new StringBuilder(128);
        row.append(text(origin.source())).append(',').append(origin.index()).append(',');
        row.append(text(origin.name().orElse(""))).append(',');
        if (outline instanceof Outline.Hunt hunt) {
            appendHunt(hunt, row);
        } else if (outline instanceof Outline.Coins coins) {
            appendCoins(coins, row);
        } else if (outline instanceof Outline.Rejected rejected) {
            row.append(",,,,,,,,,,,,").append(text(rejected.problem().code()));
            row.append(',').append(text(rejected.problem().message()));
        }
        return row.append("\r\n").toString().getBytes(UTF_8);
    }

    private static void appendHunt(Outline.Hunt hunt, StringBuilder row) {
        row.append("hunter,")
                .append(hunt.rows())
                .append(',')
                .append(hunt.cols())
                .append(',');
        row.append(hunt.freeCells()).append(',').append(hunt.matchingSize());
        if (hunt.start().isPresent()) {
            Cell start = hunt.start().get();
            row.append(",first,").append(start.row()).append(',').append(start.col());
        } else {
            row.append(",second,,");
        }
        row.append(',').append(hunt.winningStartCount()).append(",,,");
        row.append(codes(hunt.warnings())).append(",,");
    }

    private static void appendCoins(Outline.Coins coins, StringBuilder row) {
        row.append("row-and-coins,1,").append(coins.cells().length()).append(",,");
        if (coins.opening().isPresent()) {
            Span opening = coins.opening().get();
            row.append(",first,,,,").append(opening.from()).append(',').append(opening.to());
        } else {
            row.append(",second,,,,,");
        }
        row.append(',').append(codes(coins.warnings())).append(",,");
    }

    private static String codes(List<Warning> warnings) {
        StringJoiner codes = new StringJoiner(" ");
        for (Warning warning : warnings) {
            codes.add(warning.code());
        }
        return text(codes.toString());
    }

    /** A cell that stays text: an apostrophe disarms each sign that a spreadsheet could take for a formula's start. */
    private static String text(String value) {
        StringBuilder cell = new StringBuilder(value.length() + 2);
        boolean needsQuotes = false;
        boolean mayStartCell = true;
        for (int i = 0; i < value.length(); i++) {
            char symbol = value.charAt(i);
            boolean separates = OTHER_SEPARATORS.indexOf(symbol) >= 0;
            if (mayStartCell && FORMULA_SIGNS.indexOf(symbol) >= 0) {
                cell.append('\'');
            } else if (symbol == '"') {
                cell.append('"');
            }
            // A NUL ends the cell in pandas, and no other control character shows in a spreadsheet.
            cell.append(symbol < ' ' && !separates ? '\uFFFD' : symbol);
            needsQuotes |= separates || symbol == ',' || symbol == '"';
            mayStartCell = separates || (mayStartCell && (symbol == ' ' || symbol == '"'));
        }
        return needsQuotes ? "\"" + cell + "\"" : cell.toString();
    }
}
