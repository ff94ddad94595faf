package io.gridmate.pipeline.internal.analysis;

import io.gridmate.formats.internal.record.Outline;
import java.io.IOException;

/** Hears of each board once its result is written, in input order. */
public interface OutlineSink {
    void accept(Outline outline) throws IOException;
}
