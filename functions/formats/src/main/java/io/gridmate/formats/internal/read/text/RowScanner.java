package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;

/** Reads one line as a row of cells, streamed, since a row may be as long as a whole board. */
record RowScanner(TextInput text, BoardBuilder cells) {
    /** How the cells of a board sit in its lines. */
    enum RowFormat {
        /** Blanks, quotes and separators stand around the cells and are none themselves. */
        TRIMMED,
        /** Each character is a cell, spaces too. */
        VERBATIM,
        /** Each field is a cell, and an empty one counts as a space. */
        SHEET
    }

    /** What stands between neighbouring cells. It is the same all along a row, or the row is mistyped. */
    enum Joint {
        NOTHING,
        SPACE,
        SEPARATOR
    }

    /**
     * How a row was spaced.
     *
     * @param indent the blanks before its first cell
     * @param emptyFields the empty fields before its first cell
     */
    record Spacing(Joint joint, int indent, int emptyFields) {
        static final Spacing NONE = new Spacing(Joint.NOTHING, 0, 0);
    }

    /** Adds the cells of the next line, and stops at its end without ending the row. */
    Spacing scan(RowFormat layout, int separator) {
        return switch (layout) {
            case TRIMMED -> scanTrimmed(separator);
            case VERBATIM -> scanVerbatim();
            case SHEET -> scanSheet(separator);
        };
    }

    private Spacing scanTrimmed(int firstSeen) {
        int separator = firstSeen;
        Joint rowJoint = Joint.NOTHING;
        int indent = 0;
        int emptyFields = 0;
        int separators = 0;
        boolean spaced = false;
        boolean inQuotes = false;
        while (hasSymbol()) {
            int symbol = takeSymbol();
            int before = cells.rowLength();
            if (symbol == separator || (separator == Line.NO_SEPARATOR && isSeparator(symbol))) {
                // In a long row, the first separator may lie beyond the part that was looked at.
                separator = symbol;
                separators++;
            } else if (isPadding(symbol)) {
                inQuotes ^= Characters.isQuote(symbol);
                indent += before == 0 ? 1 : 0;
                spaced = true;
            } else if (!Characters.isSelector(symbol)) {
                cells.add(symbol);
                Joint joint = separators > 0 ? Joint.SEPARATOR : spaced ? Joint.SPACE : Joint.NOTHING;
                if (before == 0) {
                    emptyFields = separators;
                } else if (separators > 1) {
                    throw emptyCell();
                } else if (before > 1 && joint != rowJoint) {
                    throw uneven(joint == Joint.SEPARATOR || rowJoint == Joint.SEPARATOR ? separator : ' ');
                } else {
                    rowJoint = joint;
                    addRunIf(joint);
                }
                separators = 0;
                spaced = false;
            }
        }
        if (inQuotes) {
            throw cells.unknown('"');
        }
        boolean inFields = rowJoint == Joint.SEPARATOR || cells.rowLength() == 1;
        return new Spacing(rowJoint, indent, inFields ? emptyFields : 0);
    }

    private Spacing scanVerbatim() {
        while (hasSymbol()) {
            int before = cells.rowLength();
            cells.addUnlessEdge(takeSymbol());
            if (cells.rowLength() > before) {
                addRunIf(Joint.NOTHING);
            }
        }
        return Spacing.NONE;
    }

    private Spacing scanSheet(int separator) {
        int value = ' ';
        while (hasSymbol()) {
            int symbol = takeSymbol();
            if (symbol == separator) {
                cells.add(value);
                value = ' ';
            } else if (symbol != ' ' && !isPadding(symbol) && !Characters.isSelector(symbol)) {
                if (value != ' ') {
                    throw uneven(separator == Line.NO_SEPARATOR ? ',' : separator);
                }
                value = symbol;
            }
        }
        cells.add(value);
        return Spacing.NONE;
    }

    private void addRunIf(Joint joint) {
        if (joint == Joint.NOTHING) {
            text.bytes().skip(cells.addRun(text.bytes(), 0));
        }
    }

    /** A guessed symbol is a cell only if an option states it. */
    private int takeSymbol() {
        boolean guess = text.atGuess();
        int symbol = text.takeSymbol();
        return guess && !cells.symbols().isStated(symbol) && !Characters.isPunctuation(symbol)
                ? Characters.REPLACEMENT
                : symbol;
    }

    private boolean hasSymbol() {
        text.checkLength();
        return !text.atEnd() && text.lineEndAt(0) == 0;
    }

    private boolean isSeparator(int symbol) {
        return (symbol == ',' || symbol == ';') && !cells.symbols().isStated(symbol);
    }

    private boolean isPadding(int symbol) {
        return symbol != ',' && symbol != ';' && cells.symbols().isPunctuation(symbol);
    }

    BadBoard emptyCell() {
        String cause =
                "the row has an empty cell; fill it, or list a space under --free or --trap to say what empty cells are";
        return new BadBoard(ErrorCode.EMPTY_CELL, text.line(), cause);
    }

    private BadBoard uneven(int between) {
        String advice = between == ' '
                ? "if a space is a cell, list it under --free or --trap"
                : "a field holds one symbol, which --free or --trap can explain";
        return new BadBoard(
                ErrorCode.UNKNOWN_SYMBOL,
                text.line(),
                Characters.describe(between) + " stands between some of the row's cells but not all; " + advice);
    }
}
