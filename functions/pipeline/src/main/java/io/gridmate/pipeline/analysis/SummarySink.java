package io.gridmate.pipeline.analysis;

import io.gridmate.formats.Origin;
import io.gridmate.formats.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** Hears of each board once its result is written, in input order. */
public interface SummarySink {
    void accept(Summary summary) throws IOException;

    /** Where the boards' rows of {@code summary.csv} go, if they are wanted. The solving threads print them. */
    default Optional<OutputStream> rows() {
        return Optional.empty();
    }

    /** Hears of a board that could not be solved or printed. Throwing ends the work on its file. */
    default void failed(Origin board, WorkFault fault) throws IOException {
        throw fault;
    }
}
