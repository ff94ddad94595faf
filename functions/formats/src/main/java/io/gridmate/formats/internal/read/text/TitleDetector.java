package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.Collections;
import java.util.stream.IntStream;

/** Decides whether a line is a title or comment. When in doubt it is a row, so that a mistyped row is never lost. */
record TitleDetector(LineLookahead lines, HeaderDetector headers, Symbols symbols) {
    /** The width to give when no row stands directly above. */
    static final int NO_ROW_ABOVE = -1;

    /** Whether the next line is a note, given the cells in the row above it. */
    boolean atNote(int widthAbove) {
        Line line = lines.peek(0);
        if (!line.isContent() || !line.whole() || line.familiar() == line.width()) {
            return false;
        } else if (LineClassifier.isLegend(line) || (line.text().startsWith("```") && !symbols.isStated('`'))) {
            return true;
        }
        Line below = lines.peek(1);
        boolean rowBelow =
                below.isContent() && !below.isWriting() && !LineClassifier.isLegend(below) && !headers.hasSizeAt(1);
        boolean likeTable = below.longValues()
                && line.values().size() == below.width()
                && !Collections.disjoint(line.values(), below.values())
                && symbols.namesValues();
        likeTable |= symbols.takesAnySymbol()
                && line.separator() != Line.NO_SEPARATOR
                && line.separator() == below.separator()
                && line.fields() == below.fields()
                && line.values().size() > 2
                && !line.is(Line.Kind.COMMENT);
        if (likeTable || holdsRow(line, widthAbove) || (rowBelow && holdsRow(line, below.width()))) {
            return false;
        }
        boolean twin = line.mayHaveCells(widthAbove) || (rowBelow && line.isAsWideAs(below));
        boolean touchesRow = rowBelow || widthAbove != NO_ROW_ABOVE;
        // Where any symbol is a cell, even a sentence is a good row.
        boolean anyRow = symbols.takesAnySymbol();
        return switch (line.kind()) {
            case COMMENT, PROSE -> !anyRow || !(line.fields() == widthAbove || isSameLength(line, below));
            case WORD ->
                !twin && !(anyRow && (touchesRow || lines.firstFilled(1).is(Line.Kind.END))) && !isMistypedCoins(line);
            case RULE -> !twin && !(anyRow && touchesRow);
            case UNCLEAR -> !twin && (leadsToHeader() || (widthAbove == NO_ROW_ABOVE && isLabel(line)));
            case COINS -> !twin && !line.text().chars().allMatch(Character::isLetter) && leadsToHeader();
            default -> false;
        };
    }

    /** Whether the next line, though as wide as the rows below, is very likely a title, as "Maze" is. */
    boolean atLikelyTitle() {
        Line line = lines.peek(0);
        if (line.isWriting()) {
            return symbols.takesAnySymbol() && isSameLength(line, lines.peek(1)) && hasTwoSymbolsAtMost(lines.peek(1));
        }
        return line.is(Line.Kind.WORD)
                && line.familiar() == 0
                && !symbols.takesAnySymbol()
                && lines.peek(1).is(Line.Kind.ROW)
                && Character.isUpperCase(line.text().charAt(0))
                && Character.isLowerCase(line.text().charAt(1));
    }

    /** Whether the next line is only hashes and belongs to a block of comments, given the line above it. */
    boolean atCommentBorder(Line above) {
        Line line = lines.peek(0);
        if (!isHashes(line)) {
            return false;
        }
        Line below = lines.peek(1);
        if (isHashComment(below)) {
            return line.width() == 1 || leadsToHeader();
        }
        boolean narrowerThanRows = line.width() == 1 && lines.firstFilled(1).width() > 1;
        return isHashComment(above) && (narrowerThanRows || leadsToHeader());
    }

    /** Whether only notes and blank lines stand between the next line and a header. */
    boolean leadsToHeader() {
        int index = 1;
        while (lines.peek(index).isWriting()
                || lines.peek(index).is(Line.Kind.BLANK)
                || lines.peek(index).is(Line.Kind.RULE)
                || (isHashes(lines.peek(index)) && isHashComment(lines.peek(index - 1)))) {
            index++;
        }
        return headers.hasSizeAt(index);
    }

    /** Whether a whole row of this width stands at one end of the line, as in {@code ..#. exit}. */
    private boolean holdsRow(Line line, int width) {
        String[] words = line.text().split(" ", -1);
        return width > 1 && (isRow(words[0], width) || isRow(words[words.length - 1], width));
    }

    private boolean isRow(String word, int width) {
        return word.length() == width
                && word.chars().allMatch(c -> symbols.isFamiliar(c) && !Character.isLetterOrDigit(c));
    }

    /** A date, a short name, a title in another script: varied, and without a cell symbol. */
    private boolean isLabel(Line line) {
        String text = line.text();
        boolean marked = line.raw().startsWith("# ") || line.raw().startsWith("; ");
        return line.familiar() == (marked && text.startsWith("#") ? 1 : 0)
                && !symbols.takesAnySymbol()
                && lines.firstFilled(1).is(Line.Kind.ROW)
                && (marked || (text.chars().distinct().count() > 1 && !text.matches("-?(?: -|[\\d\\s,;\"'])*+")));
    }

    /** Counts a space as a symbol, unless one stands between all the cells. */
    private static boolean hasTwoSymbolsAtMost(Line row) {
        boolean spacesAreCells = row.separator() == Line.NO_SEPARATOR
                && row.text().contains(" ")
                && row.text().length() != 2 * row.width() - 1;
        IntStream visible = row.text().codePoints().filter(c -> !Characters.isPunctuation(c));
        return !spacesAreCells && visible.distinct().count() <= 2;
    }

    private boolean isMistypedCoins(Line line) {
        long coins = line.text().replaceAll("[^AaBb]", "").length();
        return lines.firstFilled(1).is(Line.Kind.COINS) && 2 * coins >= line.width();
    }

    private boolean isSameLength(Line line, Line below) {
        return below.isContent()
                && !LineClassifier.isLegend(below)
                && line.raw().length() == below.raw().length()
                && !headers.hasSizeAt(1)
                && !headers.isFramed(1);
    }

    private static boolean isHashComment(Line line) {
        return line.is(Line.Kind.COMMENT) && line.text().startsWith("#");
    }

    private static boolean isHashes(Line line) {
        return line.text().startsWith("#") && line.text().replace("#", "").isEmpty();
    }
}
