package io.gridmate.pipeline.internal.results;

import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.io.Spool;

/** What one file adds to a run's totals and its summary. The fingerprint is that of the file's result. */
public record FileSummary(Fingerprint fingerprint, Totals totals, Remarks remarks, Spool rows) {
    /** In bytes. Thousands of summaries may be waiting for their turn. */
    static final int ROWS_IN_MEMORY = 1 << 13;

    /** For work that writes no summary. */
    public FileSummary(Totals totals) {
        this(Fingerprint.NONE, totals, new Remarks(), Spool.of(new byte[0]));
    }
}
