package io.gridmate.formats.internal.read.cells;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Marks are further symbols, such as {@code S} and {@code E}, in rows of characters that are read under one option.
 * They count as the kind of cell that the option leaves open. A title, a column of labels or a separator would pass for
 * marks too, so this refuses whatever looks like one of those.
 */
final class Marks {
    private static final String NEVER_MARKS = ",;|\"'`";

    /** The rows are spelled anew with a letter for each role. The ground is the commonest value that is not stated. */
    private static final char STATED = 's';

    private static final char GROUND = 'g';
    private static final char MARK = 'm';

    private final Sheet sheet;
    private final List<String> roles = new ArrayList<>();

    private Marks(Sheet sheet, List<String> others) {
        this.sheet = sheet;
        byte[] roleByCode = new byte[0x100];
        Arrays.fill(roleByCode, (byte) STATED);
        others.forEach(other -> roleByCode[sheet.codeOf(other)] = (byte) (other.equals(others.get(0)) ? GROUND : MARK));
        for (int row = 0; row < sheet.rows(); row++) {
            byte[] spelled = sheet.codes(row).clone();
            for (int col = 0; col < spelled.length; col++) {
                spelled[col] = roleByCode[spelled[col] & 0xFF];
            }
            roles.add(new String(spelled, ISO_8859_1));
        }
    }

    /** The others are the values that are not stated, the commonest first. */
    static void check(Sheet sheet, List<String> others, Alphabet alphabet, CellValues.Form form) {
        List<String> symbols = others.subList(1, others.size());
        for (String mark : symbols) {
            boolean againstCustom = mark.equals(".")
                    ? !others.get(0).isBlank()
                    : mark.equals("#") && alphabet.free().isEmpty();
            if (againstCustom || alphabet.statesInOtherCase(mark) || NEVER_MARKS.contains(mark)) {
                String cause = "is not stated, and may not be a cell like " + CellValues.describe(others.get(0));
                throw CellValues.at(sheet, mark, ErrorCode.AMBIGUOUS_SYMBOLS, cause + "; give both --free and --trap");
            }
        }
        Marks marks = new Marks(sheet, others);
        if (others.contains(Alphabet.BLANK) || alphabet.states(Alphabet.BLANK)) {
            marks.checkRowEnds();
        }
        if (form != CellValues.Form.SIZED_CHARACTERS) {
            marks.checkRowsAndColumns(!others.get(0).matches("[.\\p{L}\\d]"));
            if (alphabet.namesNumber() && symbols.stream().allMatch(Values::isNumber)) {
                marks.checkEdges();
            }
        }
    }

    /** Among rows that were padded with spaces, a column of labels is not straight. */
    private void checkRowEnds() {
        int starts = 0;
        int ends = 0;
        for (int row = 0; row < sheet.rows(); row++) {
            byte[] codes = sheet.codes(row);
            int[] filled = IntStream.range(0, codes.length)
                    .filter(col -> codes[col] != ' ')
                    .toArray();
            starts += filled.length == 0 || roles.get(row).charAt(filled[0]) == MARK ? 1 : 0;
            ends += filled.length == 0 || roles.get(row).charAt(filled[filled.length - 1]) == MARK ? 1 : 0;
        }
        if (starts == sheet.rows() || ends == sheet.rows()) {
            throw refusal(0, "what starts or ends each row may be a mark, or a label");
        }
    }

    private void checkRowsAndColumns(boolean groundMayBeSeparator) {
        for (int row = 0; row < roles.size(); row++) {
            long ground = count(GROUND, roles.get(row));
            if (count(STATED, roles.get(row)) == 0 && count(MARK, roles.get(row)) > ground) {
                throw refusal(row, "the line may be a row of marks, or no row at all");
            }
        }
        for (int col = 0; col < sheet.cols(); col++) {
            if (count(MARK, column(col)) == roles.size()) {
                throw refusal(0, "column " + col + " may hold marks, or no cells at all");
            }
        }
        if (groundMayBeSeparator && roles.stream().allMatch(row -> row.matches("(?:." + GROUND + ")++.?"))) {
            throw refusal(0, "what fills every second column may be cells, or may part the cells");
        }
    }

    /** Digits along one edge may be labels or sums, even where some of them equal a cell. */
    private void checkEdges() {
        long all = roles.stream().mapToLong(row -> count(MARK, row)).sum();
        Stream<String> edges =
                Stream.of(roles.get(0), roles.get(roles.size() - 1), column(0), column(sheet.cols() - 1));
        if (edges.anyMatch(edge -> count(MARK, edge) == all)) {
            throw refusal(0, "the other digits along one edge may be marks, or labels or sums");
        }
    }

    private String column(int col) {
        return roles.stream().map(row -> row.substring(col, col + 1)).collect(Collectors.joining());
    }

    private static long count(char role, String line) {
        return line.chars().filter(other -> other == role).count();
    }

    private BadBoard refusal(int row, String readings) {
        String cause = readings + "; if all of it is cells, give both --free and --trap";
        return new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, sheet.line(row), cause);
    }
}
