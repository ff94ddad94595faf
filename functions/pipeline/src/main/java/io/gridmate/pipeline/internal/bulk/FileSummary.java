package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.store.Stamp;

/** What one result file adds to the summary. The stamp decides all of it. */
public record FileSummary(Stamp stamp, Counts tally, Rows rows) {}
