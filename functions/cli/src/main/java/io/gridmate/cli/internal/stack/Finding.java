package io.gridmate.cli.internal.stack;

/** What {@code doctor} has learnt about one part of a stack. */
record Finding(Grade grade, String text) {
    enum Grade {
        OK,
        /** The stack works, but less well than it could, or the part could not be looked at. */
        WARNING,
        BROKEN;

        Finding because(String text) {
            return new Finding(this, text);
        }
    }
}
