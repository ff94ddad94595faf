package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.Sheet;
import java.util.List;

/** Decides whether a table's empty fields are cells, or only the margin of a spreadsheet. */
final class EmptyFields {
    private EmptyFields() {}

    /** They are cells if an option names a space, or if the one option leaves no other value for the other kind. */
    private static boolean areCells(List<String> values, Alphabet alphabet) {
        return alphabet.states(Alphabet.BLANK)
                || (alphabet.isOneSided() && values.stream().allMatch(value -> isBlankOrStated(value, alphabet)));
    }

    private static boolean isBlankOrStated(String value, Alphabet alphabet) {
        return value.equals(Alphabet.BLANK) || value.equals(alphabet.token()) || alphabet.states(value);
    }

    /** Drops the margin of a sheet whose empty fields are no cells, and refuses any that remain. */
    static void settle(Sheet sheet, Alphabet alphabet, Size size) {
        List<String> values = sheet.values();
        if (!values.contains(Alphabet.BLANK) || alphabet.states(Alphabet.BLANK)) {
            return;
        }
        long line = sheet.line(0);
        boolean onlyTraps = alphabet.statesNothing() && values.stream().noneMatch(alphabet.usual()::isFree);
        if (areCells(values, alphabet)
                ? sheet.isBlankOnlyAtRowEnds()
                : onlyTraps && values.size() == 2 && !size.hasWidth()) {
            String cause =
                    "the empty fields may be cells, or a margin round the board; say which with --free and --trap";
            throw new BadBoard(ErrorCode.EMPTY_CELL, line, cause).holding(values);
        } else if (!areCells(values, alphabet)) {
            sheet.trimBlanks();
            if (sheet.values().contains(Alphabet.BLANK)) {
                String cause = "is no cell; fill it, or list a space under --free or --trap";
                throw CellValues.at(sheet, Alphabet.BLANK, ErrorCode.EMPTY_CELL, cause)
                        .holding(values);
            }
        }
    }
}
