package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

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

    private static final int USUAL_ROW = 160;

    private SummaryCsv() {}

    public static byte[] header() {
        return HEADER.getBytes(UTF_8);
    }

    public static byte[] row(Summary summary) {
        Origin origin = summary.origin();
        StringBuilder row = new StringBuilder(USUAL_ROW);
        addText(origin.source(), row).append(',').append(origin.index()).append(',');
        addText(origin.name().orElse(""), row).append(',');
        summary.match(hunter -> addHunter(hunter, row), coins -> addCoins(coins, row), bad -> addError(bad, row));
        return addText(origin.tags().orElse(""), row).append("\r\n").toString().getBytes(UTF_8);
    }

    private static StringBuilder addHunter(Summary.Hunter hunter, StringBuilder row) {
        row.append("hunter,").append(hunter.rows()).append(',').append(hunter.cols());
        row.append(',').append(hunter.freeCells()).append(',').append(hunter.matchingSize());
        addCell(hunter.start(), row.append(hunter.start().isPresent() ? ",first," : ",second,"));
        addCodes(hunter.warnings(), row.append(hunter.winningStartCount()).append(",,,"));
        addText(hunter.rules().steps().toString(), row.append(",,,")).append(',');
        addCell(hunter.rules().token(), row);
        return row.append(hunter.rules().hasWalls() ? "true," : "false,");
    }

    private static void addCell(Optional<Cell> cell, StringBuilder row) {
        if (cell.isPresent()) {
            row.append(cell.get().row()).append(',').append(cell.get().col()).append(',');
        } else {
            row.append(",,");
        }
    }

    private static StringBuilder addCoins(Summary.Coins coins, StringBuilder row) {
        row.append("row-and-coins,1,").append(coins.cells().length()).append(",,,");
        row.append(coins.opening()
                .map(span -> "first,,,," + span.from() + "," + span.to() + ",")
                .orElse("second,,,,,,"));
        addCodes(coins.warnings(), row);
        return row.append(",,,,,,,");
    }

    private static StringBuilder addError(Summary.Rejected rejected, StringBuilder row) {
        addText(rejected.problem().code(), row.append(",,,,,,,,,,,,")).append(',');
        return addText(rejected.problem().message(), row).append(",,,,,");
    }

    private static void addCodes(List<Warning> warnings, StringBuilder row) {
        if (!warnings.isEmpty()) {
            addText(warnings.stream().map(Warning::code).collect(Collectors.joining(" ")), row);
        }
    }

    /** Adds a cell that stays text: an apostrophe disarms each sign that a spreadsheet could take for a formula's start. */
    private static StringBuilder addText(String value, StringBuilder row) {
        int start = row.length();
        int copied = 0;
        boolean needsQuotes = false;
        boolean mayStartCell = true;
        for (int i = 0; i < value.length(); i++) {
            char symbol = value.charAt(i);
            if (!mayStartCell && symbol > ',' && symbol <= '~' && symbol != ';') {
                continue;
            }
            boolean harmless = symbol == '\t' || symbol == '\n' || (symbol == '\r' && value.startsWith("\n", i + 1));
            if (symbol == '"' || (mayStartCell && FORMULA_SIGNS.indexOf(symbol) >= 0)) {
                row.append(value, copied, i).append(symbol == '"' ? '"' : '\'');
                copied = i;
            } else if (ControlCharacters.includes(symbol) && !harmless) {
                // A NUL ends the cell in pandas, and the other control characters could steer a terminal.
                row.append(value, copied, i).append('\uFFFD');
                copied = i + 1;
            }
            boolean separates = OTHER_SEPARATORS.indexOf(symbol) >= 0;
            needsQuotes |= separates || symbol == ',' || symbol == '"';
            mayStartCell = separates || (mayStartCell && (symbol == ' ' || symbol == '"'));
        }
        row.append(value.substring(copied));
        return needsQuotes ? row.insert(start, '"').append('"') : row;
    }
}
