package io.gridmate.formats.internal.record;

/** A rule that a record breaks. Whoever knows the file and line turns it into a {@link BrokenRecord}. */
final class BrokenRule extends Exception {
    private static final long serialVersionUID = 1;

    BrokenRule(String rule) {
        super(rule);
    }

    static void require(boolean holds, String otherwise) throws BrokenRule {
        if (!holds) {
            throw new BrokenRule(otherwise);
        }
    }

    BrokenRecord at(String place) {
        return new BrokenRecord(place + ": " + getMessage());
    }
}
