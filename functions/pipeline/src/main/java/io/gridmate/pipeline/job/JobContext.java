package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.internal.results.Provenance;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.S3Lease;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.store.Store;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What every step of a job works with. */
record JobContext(JobRequest request, UploadPipeline uploads, S3Store input, JobFiles files, Deadline deadline) {
    /** Four fifths of it outlast an invocation, so a step that has renewed the lease holds it to its end. */
    private static final Duration LEASE = Duration.ofMinutes(20);

    S3Objects s3() {
        return uploads.s3();
    }

    Optional<S3Store> output() {
        return request.output().map(folder -> new S3Store(s3(), folder));
    }

    /** The job's claim on its output, if it writes to one. */
    Optional<S3Lease> lease() {
        return request.output()
                .filter(folder -> !request.dryRun())
                .map(folder -> new S3Lease(s3(), folder, "the job with its files in " + files.folder(), LEASE));
    }

    Provenance provenance(Store output) throws IOException {
        return new Provenance(output, List.of(Input.in(input, input::list)), address -> {
            if (!S3Address.isAddress(address)) {
                throw new IOException(address + " is on another machine");
            }
            return new S3Store(s3(), S3Address.parse(address));
        });
    }
}
