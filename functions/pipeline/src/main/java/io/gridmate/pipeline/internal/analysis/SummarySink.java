package io.gridmate.pipeline.internal.analysis;

import io.gridmate.formats.Summary;
import java.io.IOException;

/** Hears of each board once its result is written, in input order. */
public interface SummarySink {
    void accept(Summary summary) throws IOException;
}
