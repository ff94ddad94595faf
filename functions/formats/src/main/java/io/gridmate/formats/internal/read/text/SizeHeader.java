package io.gridmate.formats.internal.read.text;

/**
 * What the numbers above a board say.
 *
 * @param labelled whether labels fix the order; otherwise the rows may show that the width came first
 * @param span how many lines it takes up
 */
record SizeHeader(Kind kind, long rows, long cols, boolean labelled, int span) {
    static final SizeHeader NONE = new SizeHeader(Kind.NONE, 0, 0, false, 0);

    enum Kind {
        /** The line holds no numbers, or holds them as cells. */
        NONE,
        PAIR,
        /** One number, given as both rows and columns: a count of boards, or the size of the next. */
        LONE,
        /** Numbers that fit the rows below both as their header and as one of them. */
        AMBIGUOUS
    }

    static SizeHeader pair(long rows, long cols, boolean labelled, int span) {
        return new SizeHeader(Kind.PAIR, rows, cols, labelled, span);
    }

    static SizeHeader lone(long value) {
        return new SizeHeader(Kind.LONE, value, value, false, 1);
    }

    boolean isPair() {
        return kind == Kind.PAIR;
    }

    boolean isLone() {
        return kind == Kind.LONE;
    }

    boolean hasCells() {
        return rows > 0 && cols > 0;
    }

    /** Whether this could be the first row below it. */
    boolean fits(Line row) {
        return hasCells() && row.isContent() && (row.mayHaveCells(cols) || row.mayHaveCells(rows));
    }
}
