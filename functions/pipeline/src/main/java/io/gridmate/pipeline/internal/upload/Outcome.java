package io.gridmate.pipeline.internal.upload;

import java.util.Locale;

/** What became of one key. */
public sealed interface Outcome {
    enum Status {
        /** A new result was written. */
        ANALYZED,
        /** The result was current already. */
        UNCHANGED,
        /** Not a board file: a folder marker, or one of our own results. */
        PASSED_OVER,
        /** The object is not there, or no longer. */
        MISSING,
        /** The key can never have a result. */
        REFUSED,
        /** A fault that another try may get past. */
        FAILED,
        /** The time ran out before its turn. */
        HANDED_BACK;

        /** Whether the notice of this key may be forgotten. */
        public boolean isSettled() {
            return this != REFUSED && this != FAILED && this != HANDED_BACK;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    Status status();

    record Stored(Status status, Receipt receipt) implements Outcome {}

    record NoResult(Status status, String reason) implements Outcome {}
}
