package io.gridmate.pipeline.analysis;

import io.gridmate.formats.Origin;
import io.gridmate.formats.Summary;
import java.io.IOException;

/** Hears of each board once its result is written, in input order. */
public interface SummarySink {
    void accept(Summary summary) throws IOException;

    /** Hears of a board that could not be solved or printed. Throwing ends the work on its file. */
    default void failed(Origin board, WorkFault fault) throws IOException {
        throw fault;
    }
}
