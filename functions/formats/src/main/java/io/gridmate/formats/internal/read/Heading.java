package io.gridmate.formats.internal.read;

/** What the numbers above a board say. */
sealed interface Heading {

    /** How many lines it takes up. */
    int span();

    /** Whether this could be the first row below it. */
    default boolean fits(Line row) {
        return false;
    }

    /** The line holds no numbers, or holds them as cells. */
    record None() implements Heading {
        @Override
        public int span() {
            return 0;
        }
    }

    /** Two numbers. Unless they are labelled, the rows may show that the width came first. */
    record Size(long rows, long cols, boolean labelled, int span) implements Heading {

        boolean hasCells() {
            return rows > 0 && cols > 0;
        }

        @Override
        public boolean fits(Line row) {
            return hasCells() && row.isContent() && (row.mayHaveCells(cols) || row.mayHaveCells(rows));
        }
    }

    /** One number: a count of boards, or the size of the next. */
    record Lone(long value) implements Heading {
        @Override
        public int span() {
            return 1;
        }

        @Override
        public boolean fits(Line row) {
            return row.isContent() && row.mayHaveCells(value);
        }
    }

    /** Numbers that fit the rows below both as their header and as one of them. */
    record Ambiguous(int span) implements Heading {}
}
