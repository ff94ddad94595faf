package io.gridmate.pipeline.analysis;

import io.gridmate.formats.Counts;

/**
 * What a run came to. The boards of unchanged files count; a failed file is counted as a file.
 *
 * @param unchanged files whose results were current, and were kept
 * @param failed files left without a whole result by an I/O or service fault
 */
public record Totals(Counts boards, long analyzed, long unchanged, long failed) {
    public static final Totals NONE = new Totals(Counts.NONE, 0, 0, 0);

    public static final Totals ONE_FAILED = new Totals(Counts.NONE, 0, 0, 1);

    public static Totals oneAnalyzed(Counts boards) {
        return new Totals(boards, 1, 0, 0);
    }

    public static Totals oneUnchanged(Counts boards) {
        return new Totals(boards, 0, 1, 0);
    }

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
