package io.gridmate.formats.internal.read.cells;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * Decides which of a board's values are free cells and which are traps. It is the only place that does.
 *
 * <pre>
 * Options   A board may hold
 * neither   the usual free symbol, and one usual spelling of traps
 * both      the stated values
 * one       the stated values and one other value; rows of characters may also hold {@link Marks}
 * </pre>
 *
 * Options that name no usual symbol leave a board that is wholly in the usual ones to the first line.
 */
public final class CellValues {
    private static final int LONGEST_QUOTE = 30;

    /** How a sheet was written, which decides whether it may hold marks. */
    public enum Form {
        TABLE,
        CHARACTERS,
        /** Rows of characters whose width and height the file states. */
        SIZED_CHARACTERS
    }

    private final Sheet sheet;
    private final Alphabet alphabet;

    /** Without the token's symbol, the commonest first. */
    private final List<String> values;

    private CellValues(Sheet sheet, Alphabet stated) {
        this.sheet = sheet;
        this.values = sheet.values().stream()
                .filter(value -> !value.equals(stated.token()))
                .toList();
        this.alphabet = values.stream().allMatch(Values::isOneSymbol) ? stated : stated.asWholeValues();
    }

    /** The board of a sheet, under the rules of the options. */
    public static Board toBoard(Sheet sheet, Form form, ReadOptions options) {
        CellValues cells = new CellValues(sheet, options.alphabet());
        try {
            sheet.checkShape();
            Board board = cells.toBoard(cells.freeValues(form));
            List<Cell> marked = sheet.cellsOf(options.alphabet().token(), 2);
            return options.rules().applyTo(board, marked, options.limits(), sheet.line(0));
        } catch (BadBoard bad) {
            throw bad.holding(cells.values);
        }
    }

    /** Likewise for an array or a picture. */
    public static Board tableToBoard(Sheet sheet, ReadOptions options) {
        options.admitGrid(false, sheet.line(0));
        return toBoard(sheet, Form.TABLE, options);
    }

    private Predicate<String> freeValues(Form form) {
        Alphabet.Usual usual = alphabet.usual();
        if (alphabet.statesNothing() || (values.stream().allMatch(usual::has) && alphabet.leavesUsualSymbolsAlone())) {
            checkUsual(usual);
            return usual::isFree;
        }
        List<String> others =
                values.stream().filter(value -> !alphabet.states(value)).toList();
        if (!alphabet.isOneSided() && !others.isEmpty()) {
            throw unknown(others.get(0), "is under neither --free nor --trap");
        } else if (alphabet.isOneSided()) {
            checkOthers(others, form);
        }
        return alphabet.free().isEmpty() ? Predicate.not(alphabet.trap()::has) : alphabet.free()::has;
    }

    private void checkUsual(Alphabet.Usual usual) {
        for (String value : values) {
            if (!usual.has(value)) {
                throw unknown(value, "is neither a free cell nor a trap; say what it is with --free or --trap");
            }
        }
        List<String> traps = values.stream().filter(usual::isTrap).toList();
        for (String trap : traps) {
            if (!usual.spellingOf(trap).equals(usual.spellingOf(traps.get(0)))) {
                String cause = "may be a trap like " + describe(traps.get(0)) + ", or a mark on a free cell";
                throw ambiguous(trap, cause + "; say which with --free and --trap");
            }
        }
    }

    /** Holds the values that the one option does not state to the last line of the table. */
    private void checkOthers(List<String> others, Form form) {
        for (String other : others) {
            if (!mayBeOtherKind(other)) {
                throw unknown(other, "is not stated, and is unlike what is; say what it is with --free or --trap");
            }
        }
        boolean statedOccurs = others.size() < values.size();
        if (others.size() > 1 && (form == Form.TABLE || !statedOccurs)) {
            String cause = "is not stated, and neither is " + describe(others.get(0));
            throw ambiguous(others.get(others.size() - 1), cause + "; say what each is with --free and --trap");
        } else if (others.size() > 1) {
            Marks.check(sheet, others, alphabet, form);
        } else if (!alphabet.namesNumber() && others.stream().anyMatch(other -> other.matches("[2-9]"))) {
            throw ambiguous(others.get(0), "may be a cell, or a number beside the board; give both --free and --trap");
        } else if (values.size() == 1 && !mayFillBoard(values.get(0), form)) {
            throw ambiguous(values.get(0), "fills the board, and may be free or a trap; give both --free and --trap");
        }
    }

    /** The other kind of cell is spelled as the stated kind is: a symbol, a number beside numbers, a word beside words. */
    private boolean mayBeOtherKind(String value) {
        if (Values.isOneSymbol(value)) {
            int symbol = value.codePointAt(0);
            return symbol != 0xFFFD && !Character.isISOControl(symbol);
        }
        return Values.isNumber(value) ? alphabet.namesNumber() : Values.isWord(value) && alphabet.namesWord();
    }

    /** A board of one value has nothing to show that the option was meant for it. */
    private boolean mayFillBoard(String value, Form form) {
        if (alphabet.states(value)) {
            return form != Form.TABLE || alphabet.asWholeValues().states(value);
        }
        boolean takenForFree = alphabet.free().isEmpty();
        boolean againstCustom = takenForFree
                ? alphabet.usual().isTrap(value) && !alphabet.states(".")
                : alphabet.usual().isFree(value) && !alphabet.states("#");
        boolean strayNumber = Values.isNumber(value) && !alphabet.namesNumber();
        boolean strayLine = form == Form.CHARACTERS && sheet.rows() == 1 && value.matches("[\\p{Punct}&&[^.#]]");
        return !againstCustom && !strayNumber && !strayLine && !alphabet.statesInOtherCase(value);
    }

    private Board toBoard(Predicate<String> isFree) {
        long[] bitByCode = new long[0x100];
        values.stream().filter(isFree).forEach(value -> bitByCode[sheet.codeOf(value)] = 1);
        if (sheet.codeOf(alphabet.token()) >= 0) {
            bitByCode[sheet.codeOf(alphabet.token())] = 1;
        }
        long[] free = new long[sheet.rows() * sheet.cols() / Long.SIZE + 1];
        int cell = 0;
        for (int row = 0; row < sheet.rows(); row++) {
            for (byte code : sheet.codes(row)) {
                free[cell >>> 6] |= bitByCode[code & 0xFF] << cell++;
            }
        }
        return Board.fromBits(sheet.rows(), sheet.cols(), free);
    }

    private BadBoard unknown(String value, String cause) {
        if (Values.isMissing(value)) {
            return at(sheet, value, ErrorCode.UNKNOWN_SYMBOL, "stands for values that are missing or were left out");
        }
        return at(sheet, value, ErrorCode.UNKNOWN_SYMBOL, cause);
    }

    private BadBoard ambiguous(String value, String cause) {
        return at(sheet, value, ErrorCode.AMBIGUOUS_SYMBOLS, cause);
    }

    /** A failure at the first cell that holds a value. */
    public static BadBoard at(Sheet sheet, String value, ErrorCode code, String cause) {
        Cell cell = sheet.cellsOf(value, 1).get(0);
        return new BadBoard(code, sheet.line(cell.row()), describe(value) + " at " + cell + " " + cause);
    }

    /** A value as a message shows it. */
    public static String describe(String value) {
        int first = value.codePointAt(0);
        if (value.equals(Alphabet.BLANK)) {
            return "a space or an empty field";
        } else if (first == 0xFFFD) {
            return "a byte that is not UTF-8";
        } else if (value.length() == 1 && !Character.isLetterOrDigit(first) && (first < ' ' || first > '~')) {
            return String.format(Locale.ROOT, "'%s' (U+%04X)", Character.isISOControl(first) ? "?" : value, first);
        }
        return "'" + value.substring(0, Math.min(value.length(), LONGEST_QUOTE)) + "'";
    }
}
