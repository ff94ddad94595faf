package io.gridmate.pipeline.internal.job;

import io.gridmate.pipeline.internal.analysis.Deadline;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.store.S3Store;
import io.gridmate.pipeline.internal.upload.UploadPipeline;

/** What every step of a job works with. */
record JobContext(JobRequest request, UploadPipeline uploads, JobFiles files, Deadline deadline) {
    S3Objects s3() {
        return uploads.s3();
    }

    S3Store input() {
        return new S3Store(s3(), request.input());
    }
}
