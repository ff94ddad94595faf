package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.store.S3Lease;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The steps of {@code infra/bulk.asl.json}. Each takes the machine's state and returns the next, whose {@code step}
 * says where to go. A step that runs short of time returns itself with a cursor, and any step may be run twice.
 *
 * @param progress hears what each part of a shard came to
 */
public record Job(UploadPipeline uploads, ShardSize shardSize, Consumer<Totals> progress) {
    public static final String BAD_REQUEST = "Gridmate.BadRequest";
    public static final String FORBIDDEN = "Gridmate.Forbidden";
    public static final String OUTPUT_IN_USE = "Gridmate.OutputInUse";
    public static final String FILES_FAILED = "Gridmate.FilesFailed";

    /** A shard is full at either figure. A larger file is a shard by itself. */
    public record ShardSize(int files, long bytes) {
        public static final ShardSize USUAL = new ShardSize(1000, 32 << 20);
    }

    /** A fault that another try may get past is thrown, and Step Functions retries the step. */
    public Json step(Json state, Deadline deadline) throws IOException {
        String step = state.get("step").text();
        JobRequest request;
        try {
            request = JobRequest.of(state.get("request"));
        } catch (IllegalArgumentException wrong) {
            return failed(BAD_REQUEST, String.valueOf(wrong.getMessage()));
        }
        S3Address files = uploads.layout().jobs().plus(state.get("job").text() + "/");
        JobContext job = new JobContext(request, uploads, new S3Store(uploads.s3(), request.input()), files, deadline);
        Optional<S3Lease> lease = job.lease();
        Json next;
        try {
            if (lease.isPresent() && (!step.equals("plan") || state.has("after"))) {
                lease.get().renew();
            }
            next = run(step, job, state);
        } catch (WorkFault fault) {
            if (fault.kind() == WorkFault.Kind.IN_USE) {
                return failed(OUTPUT_IN_USE, String.valueOf(fault.getMessage()));
            } else if (fault.kind() == WorkFault.Kind.BAD_REQUEST) {
                return failed(BAD_REQUEST, String.valueOf(fault.getMessage()));
            } else if (fault.kind() != WorkFault.Kind.FORBIDDEN || step.equals("shard")) {
                throw fault;
            }
            String advice = "; the stack's SourceBuckets and OutputBuckets say which buckets a job may use";
            next = failed(FORBIDDEN, fault.getMessage() + advice);
        }
        if (next.get("step").is("done") || next.get("step").is("failed")) {
            lease.ifPresent(S3Lease::release);
        }
        return next;
    }

    private Json run(String step, JobContext job, Json state) throws IOException {
        try {
            return switch (step) {
                case "plan" -> new Planner(job, shardSize).run(state);
                case "shard" -> new ShardWorker(job).run(state, progress);
                case "summarize" -> new Summarizer(job).run(state);
                default -> throw new IllegalArgumentException("a step is plan, shard or summarize, not " + step);
            };
        } catch (UncheckedIOException listing) {
            throw Objects.requireNonNull(listing.getCause());
        }
    }

    static Json failed(String error, String cause) {
        return Json.object("step", "failed")
                .with("error", error)
                .with("cause", cause)
                .with("totals", Json.object());
    }
}
