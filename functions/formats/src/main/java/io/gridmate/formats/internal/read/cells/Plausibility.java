package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;

/**
 * Checks what "every other symbol" took in, when only one of --free and --trap is given. Each such symbol has a bit in
 * its meaning, so that the union of a row's meanings tells which of them the row holds.
 */
final class Plausibility {
    private static final int FIRST_LETTER = 8;
    private static final int FIRST_DIGIT = FIRST_LETTER + 26;
    private static final int FIRST_SIGN = FIRST_DIGIT + 10;
    private static final String SIGNS = "[](){},;\"'|=:+-~ .";
    private static final long OTHERS = -1L << FIRST_LETTER;
    private static final long LETTERS = (1L << FIRST_DIGIT) - (1L << FIRST_LETTER);
    private static final long DIGITS = (1L << FIRST_SIGN) - (1L << FIRST_DIGIT);
    private static final long STRUCTURE = bitsOf("[](){},;\"'|=:");
    private static final long RULE = bitsOf("-=~");
    private static final long FRAME = bitsOf("+-|");
    private static final long SPACE = bitOf(' ');
    private static final long DOT = bitOf('.');

    private long inEveryRow = -1;
    private long inCellRows;

    /** The symbols of the rows that look like writing, and the line of the first. Likewise for ruled lines. */
    private long inTextRows;

    private long textLine;
    private long inRuleRows;
    private long ruleLine;
    private boolean allProse = true;

    static long bitOf(int symbol) {
        if (Character.isLetter(symbol)) {
            return 1L << (FIRST_LETTER + Character.toLowerCase(symbol) % 26);
        }
        int sign = SIGNS.indexOf(symbol);
        return 1L
                << (Characters.isDigit(symbol)
                        ? FIRST_DIGIT + symbol - '0'
                        : FIRST_SIGN + (sign < 0 ? SIGNS.length() : sign));
    }

    /** A long number counts as some digit, and a word as some letter. */
    static long bitOf(String value) {
        int hash = Math.floorMod(value.hashCode(), 26);
        return bitOf(Values.isNumber(value) ? '2' + hash % 8 : 'a' + hash);
    }

    private static long bitsOf(String symbols) {
        return symbols.chars().mapToLong(Plausibility::bitOf).sum();
    }

    void addRow(long meanings, long line) {
        inEveryRow &= meanings;
        long others = meanings & OTHERS;
        boolean words = Long.bitCount(others & (LETTERS | DIGITS)) >= 3 && (meanings & Symbols.LONG_VALUE) == 0;
        boolean rule = (others & RULE) != 0 && (others & ~RULE & ~FRAME) == 0 && (meanings & Symbols.FREE) != 0;
        boolean stated = (meanings & (Symbols.STATED | Symbols.TOKEN)) != 0;
        allProse &= Long.bitCount(others & LETTERS) >= 4 && (others & SPACE) != 0;
        if (rule && !stated) {
            ruleLine = inRuleRows == 0 ? line : ruleLine;
            inRuleRows |= others;
        } else if (words && !stated) {
            textLine = inTextRows == 0 ? line : textLine;
            inTextRows |= others;
        } else {
            inCellRows |= meanings;
        }
    }

    /** Throws if the board, which starts at this line, is very likely not the one that was meant. */
    void check(int rows, int cols, Symbols symbols, long line) {
        long all = inCellRows | inTextRows | inRuleRows;
        boolean stated = (all & Symbols.STATED) != 0;
        int kinds = Long.bitCount(all & OTHERS);
        boolean sameWords = Long.bitCount(inEveryRow & LETTERS) >= 3;
        int structure = Long.bitCount(inEveryRow & STRUCTURE);
        boolean framed = (all & FRAME) == FRAME
                ? kinds <= 6 && (all & (LETTERS | DIGITS)) == 0
                : (inEveryRow & bitOf('|')) != 0 && kinds <= 3;
        boolean quoted = (inEveryRow & bitsOf("\"'")) != 0 && (inEveryRow & LETTERS) != 0;
        boolean ruled = (inRuleRows & RULE & ~inCellRows) != 0 && (stated || inTextRows != 0);
        if (cols == 2 && Long.bitCount(all & bitsOf("23456789")) >= 3 && !symbols.statesAnyOf("23456789")) {
            throw implausible(line, "the two columns look like a list of coordinates, not a grid");
        } else if (structure >= (rows > 1 ? 2 : 3)
                || (quoted && rows > 1)
                || allProse
                || (sameWords && (structure > 0 || (inEveryRow & SPACE) != 0))) {
            throw implausible(line, "every row holds the same punctuation or words, which would all be cells");
        } else if (framed && stated && symbols.othersAreFree()) {
            throw implausible(line, "the lines drawn round the cells would be free cells themselves");
        } else if ((all & Symbols.LONG_VALUE) != 0 && !stated && kinds >= 2) {
            throw implausible(line, "the table holds several values, but not the one that the option names");
        } else if (cols >= 3 && (ruled || holdsText(rows))) {
            String cause = "the line would be a row of cells, but looks like a title, labels or a ruled line;";
            throw new BadBoard(
                    ErrorCode.AMBIGUOUS_TITLE,
                    ruled ? ruleLine : textLine,
                    cause + " remove it, or give both --free and --trap");
        }
    }

    private boolean holdsText(int rows) {
        if (inCellRows == 0) {
            return (inTextRows & DOT) == 0
                    && Long.bitCount(inTextRows & LETTERS) >= 4
                    && (rows == 1 || (inTextRows & SPACE) != 0);
        }
        boolean apart = (inTextRows & inCellRows & ~SPACE) == 0 || Long.bitCount(inTextRows & ~inCellRows & ~DOT) >= 5;
        boolean digitCells = (inTextRows & LETTERS) == 0 && (inTextRows & DIGITS) != 0 && (inCellRows & DIGITS) != 0;
        return inTextRows != 0 && !digitCells && apart && Long.bitCount(inCellRows & (LETTERS | DIGITS)) <= 2;
    }

    private static BadBoard implausible(long line, String cause) {
        return new BadBoard(
                ErrorCode.AMBIGUOUS_SYMBOLS, line, cause + "; if that is meant, give both --free and --trap");
    }
}
