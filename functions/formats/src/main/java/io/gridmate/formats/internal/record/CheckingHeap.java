package io.gridmate.formats.internal.record;

import io.gridmate.formats.Summary;

/**
 * Refuses a record that is too large for the heap, before the heap is asked for it. Each figure is below what solving
 * the same board needs, so a record can always be checked under the heap that wrote it.
 *
 * @param bytes the heap that one record may take
 */
public record CheckingHeap(long bytes) {
    // Bytes per cell. Large arrays count half as much again, since a generational heap keeps a third for new objects.

    private static final double TABLES = 2.5;
    private static final double BLOSSOMS = 12;
    private static final double DOMINO_COMPONENTS = 7;

    void requireRoomForTables(long cells) throws BrokenRule {
        require((long) (TABLES * cells));
    }

    void requireRoomToCheck(Summary.Hunter claims, RecordFields record) throws BrokenRule {
        StoredTable partners = record.table("partners");
        boolean tilings =
                record.has("explanation") && !record.object("explanation").isNull("possible");
        double perCell =
                TABLES + (claims.rules().steps().changesColour() ? 0 : BLOSSOMS) + (tilings ? DOMINO_COMPONENTS : 0);
        require((long) (perCell * partners.rows() * partners.cols()));
    }

    public void require(long needed) throws BrokenRule {
        if (needed > bytes) {
            throw new BrokenRule("the record was not checked, as it is past the limit of " + (bytes >> 20)
                    + " MiB of heap for one board; raise -Xmx in JAVA_OPTS");
        }
    }
}
