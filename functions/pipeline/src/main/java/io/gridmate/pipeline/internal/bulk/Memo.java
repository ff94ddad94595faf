package io.gridmate.pipeline.internal.bulk;

import java.io.IOException;
import java.util.Optional;

/** The summaries of the last whole run, asked for and replaced in input order. Losing it costs only time. */
public interface Memo {
    Memo NONE = new Memo() {
        @Override
        public Optional<FileSummary> recall(int input, String key) {
            return Optional.empty();
        }

        @Override
        public void remember(int input, String key, FileSummary summary) {}
    };

    Optional<FileSummary> recall(int input, String key) throws IOException;

    void remember(int input, String key, FileSummary summary) throws IOException;
}
