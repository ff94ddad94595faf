package io.gridmate.pipeline.internal.bulk;

import java.io.IOException;

/** What became of one input file. */
public sealed interface Outcome {
    record Analyzed(FileSummary summary) implements Outcome {}

    record Unchanged(FileSummary summary) implements Outcome {}

    record Failed(IOException fault) implements Outcome {}
}
