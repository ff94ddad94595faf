package io.gridmate.pipeline.internal.upload;

import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.bulk.Redo;
import io.gridmate.pipeline.internal.s3.ObjectInfo;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.upload.Outcome.NoResult;
import io.gridmate.pipeline.internal.upload.Outcome.Status;
import java.io.IOException;
import java.util.Optional;

/** Gives uploaded keys their results. Safe to call for one key from any number of workers, in any order. */
public record UploadPipeline(S3Objects s3, Layout layout, FileAnalyzer analyzer, Announcer announcer) {
    /** Brings a key's result up to its newest content, and announces it. A service fault is thrown. */
    public Outcome process(S3Address source, Redo redo, Deadline deadline) throws IOException {
        if (source.key().endsWith("/") && s3.head(source).map(ObjectInfo::size).orElse(0L) == 0) {
            return new NoResult(Status.PASSED_OVER, "it is a folder marker");
        }
        Optional<NoResult> objection = layout.objectionTo(source);
        return objection.isPresent() ? objection.get() : new Refresh(this, source, redo, deadline).run();
    }
}
