package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.Counts;

/**
 * What a run came to. The boards of unchanged files count; a failed file is counted as a file.
 *
 * @param unchanged files whose results were current, and were kept
 * @param failed files left without a whole result by an I/O or service fault
 */
public record Totals(Counts boards, long analyzed, long unchanged, long failed) {
    public static final Totals NONE = new Totals(Counts.NONE, 0, 0, 0);

    public Totals plus(Totals other) {
        return new Totals(
                boards.plus(other.boards),
                analyzed + other.analyzed,
                unchanged + other.unchanged,
                failed + other.failed);
    }

    public long files() {
        return analyzed + unchanged + failed;
    }
}
