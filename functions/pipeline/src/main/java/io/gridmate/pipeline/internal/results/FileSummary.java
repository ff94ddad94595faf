package io.gridmate.pipeline.internal.results;

import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.Totals;
import java.nio.file.Path;

/** What one file adds to a run's totals and its summary. The fingerprint is that of the file's result. */
public record FileSummary(Fingerprint fingerprint, Totals totals, SummaryRows rows) {
    /** For work that writes no summary. */
    public FileSummary(Totals totals) {
        this(Fingerprint.NONE, totals, new SummaryRows(Path.of("")));
    }
}
