package io.gridmate.pipeline.internal.run;

import io.gridmate.pipeline.internal.analysis.Fingerprint;
import java.nio.file.Path;

/** What one file adds to a run's totals and its summary. The fingerprint is that of the file's result. */
public record FileSummary(Fingerprint fingerprint, Totals totals, SummaryRows rows) {
    /** For work that writes no summary. */
    public FileSummary(Totals totals) {
        this(Fingerprint.NONE, totals, new SummaryRows(Path.of("")));
    }
}
