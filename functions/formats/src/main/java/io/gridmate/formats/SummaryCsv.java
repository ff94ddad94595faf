package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.StringJoiner;

/** The lines of {@code summary.csv}: RFC 4180 in UTF-8, one row per board. */
public final class SummaryCsv {
    public static final String FILE_NAME = "summary.csv";

    /** Excel reads a file as UTF-8 only if it opens with a byte order mark. */
    private static final String HEADER = "\uFEFFsource,index,name,game,rows,cols,freeCells,matchingSize,play,"
            + "startRow,startCol,winningStartCount,openingFrom,openingTo,warnings,error,message,steps,tokenRow,tokenCol,walls,tags\r\n";

    /** What starts a formula, in its ASCII and its full-width form. */
    private static final String FORMULA_SIGNS = "=+-@\uFF1D\uFF0B\uFF0D\uFF20";

    /** A spreadsheet set up for another country splits at these, even inside our quotes. */
    private static final String OTHER_SEPARATORS = ";\t\r\n";

    private SummaryCsv() {}

    public static byte[] header() {
        return HEADER.getBytes(UTF_8);
    }

    public static byte[] row(Summary summary) {
        Origin origin = summary.origin();
        String place = text(origin.source()) + "," + origin.index() + ","
                + text(origin.name().orElse(""));
        String verdict = summary.match(SummaryCsv::hunterColumns, SummaryCsv::coinsColumns, SummaryCsv::errorColumns);
        return (place + "," + verdict + "," + text(origin.tags().orElse("")) + "\r\n").getBytes(UTF_8);
    }

    private static String hunterColumns(Summary.Hunter hunter) {
        String play = hunter.start()
                .map(start -> "first," + start.row() + "," + start.col())
                .orElse("second,,");
        return "hunter," + hunter.rows() + "," + hunter.cols() + "," + hunter.freeCells() + "," + hunter.matchingSize()
                + "," + play + "," + hunter.winningStartCount() + ",,," + codes(hunter.warnings()) + ",,,"
                + ruleColumns(hunter.rules());
    }

    private static String ruleColumns(Summary.Rules rules) {
        String token = rules.token().map(cell -> cell.row() + "," + cell.col()).orElse(",");
        return text(rules.steps().toString()) + "," + token + "," + rules.hasWalls();
    }

    private static String coinsColumns(Summary.Coins coins) {
        String play = coins.opening()
                .map(span -> "first,,,," + span.from() + "," + span.to())
                .orElse("second,,,,,");
        return "row-and-coins,1," + coins.cells().length() + ",,," + play + "," + codes(coins.warnings()) + ",,,,,,";
    }

    private static String errorColumns(Summary.Rejected rejected) {
        return ",,,,,,,,,,,," + text(rejected.problem().code()) + ","
                + text(rejected.problem().message()) + ",,,,";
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
            // A NUL ends the cell in pandas, and the other control characters could steer a terminal.
            boolean harmless = symbol == '\t' || symbol == '\n' || (symbol == '\r' && value.startsWith("\n", i + 1));
            cell.append(ControlCharacters.includes(symbol) && !harmless ? '\uFFFD' : symbol);
            needsQuotes |= separates || symbol == ',' || symbol == '"';
            mayStartCell = separates || (mayStartCell && (symbol == ' ' || symbol == '"'));
        }
        return needsQuotes ? "\"" + cell + "\"" : cell.toString();
    }
}
