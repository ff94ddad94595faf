package io.gridmate.pipeline.internal.job;

import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.store.S3Store;
import io.gridmate.pipeline.internal.upload.Deadline;

/** What every step of a job works with. */
record Setting(JobRequest request, S3Store input, Workspace workspace, Deadline deadline) {
    S3Objects s3() {
        return workspace.s3();
    }
}
