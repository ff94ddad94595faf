package io.gridmate.pipeline.internal.bulk;

import io.gridmate.pipeline.internal.analysis.Tally;
import io.gridmate.pipeline.internal.store.Stamp;

/** What one result file adds to the summary. The stamp decides all of it. */
public record FileSummary(Stamp stamp, Tally tally, Rows rows) {}
