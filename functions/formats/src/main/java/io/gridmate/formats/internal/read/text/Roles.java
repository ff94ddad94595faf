package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides what a line is, given its neighbours. In doubt it is a row, so that a mistyped row is never lost. */
record Roles(LineLookahead lines, HeaderDetector headers) {
    /** The width to give when no row stands directly above. */
    static final int NO_ROW_ABOVE = -1;

    enum Role {
        END,
        BLANK,
        BORDER,
        /** A title, comment, legend or ruled line. */
        NOTE,
        /** The next board's header, or the end mark. */
        HEADER,
        ROW
    }

    /** The role of a line ahead within a board that has this header, and rows of this width so far. */
    Role at(int index, Sizes header, int width) {
        Line line = lines.peek(index);
        if (!line.isContent() || line.is(Line.Kind.BORDER)) {
            return Role.valueOf(line.kind().name());
        } else if (!line.hasSizes()) {
            return isNote(index, width) ? Role.NOTE : Role.ROW;
        }
        boolean asWide = width > 0 ? line.mayHaveCells(width) : header.fits(line);
        if (asWide && (line.is(Line.Kind.ROW) || lines.symbols.takesAnySymbol())) {
            return Role.ROW;
        }
        Sizes next = headers.at(index);
        boolean rowFollows = lines.firstFilled(index + next.span()).is(Line.Kind.ROW);
        boolean sized = next.isPair() && next.hasCells() && (rowFollows || (header.isPair() && !asWide));
        boolean numbered = header.is(Sizes.Form.LONE) && next.span() > 0;
        return sized || numbered || (headers.isEndMark(index) && (width > 0 || !asWide)) ? Role.HEADER : Role.ROW;
    }

    /** Whether a line ahead is a note, given the cells in the row above it. */
    boolean isNote(int index, int widthAbove) {
        Line line = lines.peek(index);
        if (isAside(line)) {
            return true;
        } else if (!line.whole() || line.familiar() == line.width()) {
            return false;
        }
        Line below = lines.peek(index + 1);
        boolean rowBelow = below.isContent() && !below.isWriting() && !isAside(below) && !headers.hasSizeAt(index + 1);
        if (isLikeTableRow(line, below) || holdsRow(line, widthAbove) || (rowBelow && holdsRow(line, below.width()))) {
            return false;
        }
        boolean twin = line.mayHaveCells(widthAbove) || (rowBelow && line.isAsWideAs(below));
        // Where any symbol is a cell, even a sentence is a good row.
        boolean anyRow = lines.symbols.takesAnySymbol();
        boolean mayBeRow = twin || (anyRow && ((rowBelow && !below.isDivided()) || widthAbove != NO_ROW_ABOVE));
        Line next = lines.firstFilled(index + 1);
        return switch (line.kind()) {
            case COMMENT, PROSE -> !anyRow || !(line.fields() == widthAbove || isAsLongAsNext(index));
            case WORD -> !mayBeRow && !(anyRow && next.is(Line.Kind.END)) && !isMistypedCoins(line, next);
            case RULE -> !mayBeRow;
            case UNCLEAR -> !twin && (leadsToHeader(index) || (widthAbove == NO_ROW_ABOVE && isCaption(line, next)));
            case COINS -> !twin && !line.text().chars().allMatch(Character::isLetter) && leadsToHeader(index);
            default -> false;
        };
    }

    /** Whether the next line, though as wide as the rows below, is very likely a title, as "Maze" is. */
    boolean atLikelyTitle() {
        Line line = lines.peek(0);
        Line row = lines.peek(1);
        if (!lines.symbols.takesAnySymbol()) {
            return line.is(Line.Kind.WORD)
                    && line.familiar() == 0
                    && row.is(Line.Kind.ROW)
                    && line.text().matches("\\p{Lu}\\p{Ll}.*");
        }
        boolean spacesAreCells =
                row.delimiter() == ' ' && row.isDivided() && row.text().length() != 2 * row.width() - 1;
        IntStream visible = row.text().codePoints().filter(c -> !Characters.isPunctuation(c));
        return line.isWriting()
                && isAsLongAsNext(0)
                && !spacesAreCells
                && visible.distinct().count() <= 2;
    }

    /** Whether the next line is only hashes and belongs to a block of comments, given the line above it. */
    boolean atCommentBorder(Line above) {
        Line line = lines.peek(0);
        if (!isHashes(line) || !(isHashComment(lines.peek(1)) || isHashComment(above))) {
            return false;
        }
        return (line.width() == 1 && lines.firstFilled(1).width() > 1) || leadsToHeader(0);
    }

    /** Whether only notes and blank lines stand between a line ahead and a header. */
    boolean leadsToHeader(int index) {
        Line next = lines.peek(index + 1);
        boolean passed = next.isWriting()
                || next.is(Line.Kind.BLANK)
                || next.is(Line.Kind.RULE)
                || (isHashes(next) && isHashComment(lines.peek(index)));
        return passed ? leadsToHeader(index + 1) : headers.hasSizeAt(index + 1);
    }

    private static boolean isAside(Line line) {
        return line.familiar() < line.width() && !line.longValues() && Asides.matches(line.text());
    }

    /** A row of words, or of any symbols between the same separators as below. */
    private boolean isLikeTableRow(Line line, Line below) {
        if (below.longValues() && lines.symbols.namesValues() && line.values().size() == below.width()) {
            return !Collections.disjoint(line.values(), below.values());
        }
        boolean separated = line.separator() != Line.NO_SEPARATOR
                && line.separator() == below.separator()
                && line.fields() == below.fields();
        return separated && lines.symbols.takesAnySymbol() && line.values().size() > 2 && !line.is(Line.Kind.COMMENT);
    }

    /** Whether the line is a row of this width but for some words, as {@code ..#. exit} and {@code about 1,0,0,1} are. */
    private boolean holdsRow(Line line, int width) {
        String[] words = line.text().split(" ", -1);
        long cells = line.isDivided()
                ? line.values().stream().filter(lines.symbols::isFamiliar).count()
                : 0;
        if (cells > 2 && Math.abs(cells - width) <= 1) {
            return true;
        }
        return width > 1
                && Stream.of(words[0], words[words.length - 1])
                        .anyMatch(word -> word.length() == width
                                && word.chars()
                                        .allMatch(c -> lines.symbols.isFamiliar(c)
                                                && (width > 3
                                                        ? !Character.isLetter(c)
                                                        : !Character.isLetterOrDigit(c))));
    }

    /** A date, a short name, a title in another script: varied, and without a cell symbol. */
    private boolean isCaption(Line line, Line next) {
        boolean marked = line.raw().startsWith("# ") || line.raw().startsWith("; ");
        boolean varied =
                line.text().chars().distinct().count() > 1 && !line.text().matches("-?(?: -|[\\d\\s,;\"'])*+");
        return line.familiar() == (line.raw().startsWith("# ") ? 1 : 0)
                && !lines.symbols.takesAnySymbol()
                && next.is(Line.Kind.ROW)
                && (marked || varied);
    }

    private static boolean isMistypedCoins(Line line, Line next) {
        return next.is(Line.Kind.COINS)
                && 2 * line.text().replaceAll("[^AaBb]", "").length() >= line.width();
    }

    private boolean isAsLongAsNext(int index) {
        Line below = lines.peek(index + 1);
        return below.isContent()
                && !isAside(below)
                && lines.peek(index).raw().length() == below.raw().length()
                && !startsTable(index + 1)
                && !headers.hasSizeAt(index + 1);
    }

    private boolean startsTable(int index) {
        return lines.startsFramedTable(index)
                || RowLabel.areCounted(lines, index)
                || new ColumnLabels(lines.peek(index), lines.peek(index + 1), lines.symbols).areAny();
    }

    private static boolean isHashComment(Line line) {
        return line.is(Line.Kind.COMMENT) && line.text().startsWith("#");
    }

    private static boolean isHashes(Line line) {
        return line.text().startsWith("#") && line.text().replace("#", "").isEmpty();
    }
}
