package io.gridmate.formats.internal.record;

import io.gridmate.formats.BrokenRecordException;

/** A rule that a record breaks. Whoever knows the file and line turns it into a {@link BrokenRecordException}. */
public final class BrokenRule extends Exception {
    private static final long serialVersionUID = 1;

    BrokenRule(String rule) {
        super(rule);
    }

    public static void require(boolean holds, String otherwise) throws BrokenRule {
        if (!holds) {
            throw new BrokenRule(otherwise);
        }
    }

    public BrokenRecordException at(String place) {
        return new BrokenRecordException(place + ": " + getMessage());
    }
}
