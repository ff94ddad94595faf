package io.gridmate.cli.internal.stack;

import java.util.Locale;

/** What {@code doctor} has learnt about one part of a stack. */
record Finding(Grade grade, String part, String text) {
    enum Grade {
        OK,
        /** The stack works, but less well than it could, or the part could not be looked at. */
        WARNING,
        BROKEN
    }

    static Finding ok(String part, String text) {
        return new Finding(Grade.OK, part, text);
    }

    static Finding warning(String part, String text) {
        return new Finding(Grade.WARNING, part, text);
    }

    static Finding broken(String part, String text) {
        return new Finding(Grade.BROKEN, part, text);
    }

    /** A fault met while trying one part, laid on another part if AWS's message points there. */
    static Finding blaming(String part, String message) {
        if (message.contains("PutEvents")) {
            return broken("bus", message);
        } else if (message.contains("kms:") || message.contains("KMS")) {
            return broken("key", message);
        } else if (message.contains("TooManyRequests") || message.contains("Rate Exceeded")) {
            return broken("quota", message);
        }
        return broken(part, message);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%-8s %-13s %s", grade.name().toLowerCase(Locale.ROOT), part, text);
    }
}
