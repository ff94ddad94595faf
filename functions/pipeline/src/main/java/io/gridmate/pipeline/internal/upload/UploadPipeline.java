package io.gridmate.pipeline.internal.upload;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.internal.analysis.Deadline;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.Redo;
import io.gridmate.pipeline.internal.analysis.SolverPool;
import io.gridmate.pipeline.internal.s3.ObjectInfo;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.S3Objects;
import java.io.IOException;
import java.util.Optional;

/** Gives uploaded keys their results. Safe to call for one key from any number of workers, in any order. */
public record UploadPipeline(
        S3Objects s3, UploadLayout layout, Options options, SolverPool solvers, Announcer announcer) {
    /** Brings a key's result up to its newest content, and announces it. A service fault is thrown. */
    public KeyOutcome process(S3Address source, Redo redo, Deadline deadline) throws IOException {
        if (source.key().endsWith("/") && s3.head(source).map(ObjectInfo::size).orElse(0L) == 0) {
            return new KeyOutcome(KeyOutcome.Status.PASSED_OVER, "it is a folder marker");
        }
        Optional<KeyOutcome> objection = layout.objectionTo(source);
        return objection.isPresent()
                ? objection.get()
                : new ResultUpdate(this, new FileAnalyzer(options, solvers, deadline), source, redo).run();
    }
}
