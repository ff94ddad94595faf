package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Marks are further symbols, such as {@code S} and {@code E}, in rows of characters that are read under one option.
 * They count as the kind of cell that the option leaves open. A title, a column of labels or a separator would pass for
 * marks too, so this refuses whatever looks like one of those.
 */
final class Marks {
    private enum Role {
        STATED,
        /** The commonest value that is not stated. */
        GROUND,
        MARK
    }

    private static final String NEVER_MARKS = ",;|\"'`";

    private final Sheet sheet;
    private final Alphabet alphabet;
    private final String ground;
    private final List<String> marks;
    private final Role[] roleByCode = new Role[0x100];

    /** The others are the values that are not stated, the commonest first. */
    Marks(Sheet sheet, Alphabet alphabet, List<String> others) {
        this.sheet = sheet;
        this.alphabet = alphabet;
        this.ground = others.get(0);
        this.marks = others.subList(1, others.size());
        Arrays.fill(roleByCode, Role.STATED);
        roleByCode[sheet.codeOf(ground)] = Role.GROUND;
        marks.forEach(mark -> roleByCode[sheet.codeOf(mark)] = Role.MARK);
    }

    static String inOtherCase(String symbol) {
        String upper = symbol.toUpperCase(Locale.ROOT);
        return upper.equals(symbol) ? symbol.toLowerCase(Locale.ROOT) : upper;
    }

    void check(CellValues.Form form) {
        for (String mark : marks) {
            boolean likeTrap = mark.equals("#") && alphabet.free().isEmpty();
            if (likeTrap || alphabet.states(inOtherCase(mark)) || NEVER_MARKS.contains(mark)) {
                String cause = "is not stated, and may not be a cell like " + CellValues.describe(ground);
                throw CellValues.at(sheet, mark, ErrorCode.AMBIGUOUS_SYMBOLS, cause + "; give both --free and --trap");
            }
        }
        if (form != CellValues.Form.SIZED_CHARACTERS || sheet.values().contains(Alphabet.BLANK)) {
            checkRowEnds();
        }
        if (form != CellValues.Form.SIZED_CHARACTERS) {
            checkRows();
            checkColumns();
            checkEdges();
        }
    }

    /** Among rows that were padded with spaces, a column of labels is not straight. */
    private void checkRowEnds() {
        int blank = sheet.codeOf(Alphabet.BLANK);
        int starts = 0;
        int ends = 0;
        for (int row = 0; row < sheet.rows(); row++) {
            byte[] codes = sheet.codes(row);
            int[] filled = IntStream.range(0, codes.length)
                    .filter(col -> codes[col] != blank)
                    .toArray();
            starts += filled.length == 0 || roleAt(row, filled[0]) == Role.MARK ? 1 : 0;
            ends += filled.length == 0 || roleAt(row, filled[filled.length - 1]) == Role.MARK ? 1 : 0;
        }
        if (starts == sheet.rows() || ends == sheet.rows()) {
            throw refusal(0, "what starts or ends each row may be a mark, or a label");
        }
    }

    private void checkRows() {
        for (int row = 0; row < sheet.rows(); row++) {
            int grounds = count(Role.GROUND, row);
            if (count(Role.STATED, row) == 0 && (grounds == 0 || count(Role.MARK, row) > Math.max(1, grounds))) {
                throw refusal(row, "the line may be a row of marks, or no row at all");
            }
        }
    }

    private void checkColumns() {
        boolean oddColumnsAreGround = sheet.cols() > 2 && !ground.matches("[.\\p{L}\\d]");
        for (int col = 0; col < sheet.cols(); col++) {
            if (fills(Role.MARK, col)) {
                throw refusal(0, "column " + col + " may hold marks, or no cells at all");
            }
            oddColumnsAreGround = oddColumnsAreGround && (col % 2 == 0 || fills(Role.GROUND, col));
        }
        if (oddColumnsAreGround) {
            throw refusal(0, CellValues.describe(ground) + " may be a cell, or may part the cells");
        }
    }

    /** Numbers along one edge may be labels or sums, even where some of them equal a cell. */
    private void checkEdges() {
        if (!marks.stream().allMatch(Values::isNumber) || !alphabet.namesNumber()) {
            return;
        }
        int all = IntStream.range(0, sheet.rows())
                .map(row -> count(Role.MARK, row))
                .sum();
        boolean inEdgeRow = count(Role.MARK, 0) == all || count(Role.MARK, sheet.rows() - 1) == all;
        if (inEdgeRow || marksInColumn(0) == all || marksInColumn(sheet.cols() - 1) == all) {
            throw refusal(0, "the other digits along one edge may be marks, or labels or sums");
        }
    }

    private int count(Role role, int row) {
        int count = 0;
        for (byte code : sheet.codes(row)) {
            count += roleByCode[code & 0xFF] == role ? 1 : 0;
        }
        return count;
    }

    private boolean fills(Role role, int col) {
        return IntStream.range(0, sheet.rows()).allMatch(row -> roleAt(row, col) == role);
    }

    private long marksInColumn(int col) {
        return IntStream.range(0, sheet.rows())
                .filter(row -> roleAt(row, col) == Role.MARK)
                .count();
    }

    private Role roleAt(int row, int col) {
        return roleByCode[sheet.codes(row)[col] & 0xFF];
    }

    private BadBoard refusal(int row, String readings) {
        String cause = readings + "; if all of it is cells, give both --free and --trap";
        return new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, sheet.line(row), cause);
    }
}
