package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.run.InputNames;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The Plan step: lists the input and cuts it into shards of consecutive keys. One shard is in memory at a time. */
final class Planner {
    private final JobContext job;
    private final Job.ShardSize full;
    private final List<JobContext.Entry> filling = new ArrayList<>();
    private long fillingBytes;
    private int shards;
    private long passedOver;

    Planner(JobContext job, Job.ShardSize full) {
        this.job = job;
        this.full = full;
    }

    Json run(Json state) throws IOException {
        if (!state.has("after")) {
            begin();
        }
        shards = (int) state.get("shards").numberOr(0);
        passedOver = state.get("passedOver").numberOr(0);
        Optional<String> last = listAfter(state.get("after").textOr(""));
        closeShard();
        Json next = state.with("shards", shards).with("passedOver", passedOver);
        if (last.isPresent()) {
            return next.with("after", last.get());
        }
        // The Distributed Map reads this list.
        List<?> index = IntStream.range(0, shards)
                .mapToObj(shard -> Map.of("shard", shard))
                .toList();
        return next.without("after")
                .with("step", shards == 0 ? "summarize" : "map")
                .with("shardIndex", job.save("shards", index))
                .with("concurrency", Long.parseLong(state.get("concurrency").text()));
    }

    /** Claiming the output writes, so a forbidden one stops the job now and not after every file. */
    private void begin() throws IOException {
        S3Address input = job.request().input();
        if (!input.equals(input.asFolder()) && job.s3().head(input).isPresent()) {
            throw WorkFault.Kind.BAD_REQUEST.because(input + " is one object, and a job takes a prefix");
        } else if (job.output().isPresent()) {
            OutputLayout.check(job.output().get());
        }
        if (job.lease().isPresent()) {
            job.lease().get().take();
            job.provenance().save();
        }
    }

    /** If the deadline comes before the listing's end, returns the key after which to go on. */
    private Optional<String> listAfter(String after) throws IOException {
        boolean reconciling = job.output().isEmpty();
        UploadLayout layout = job.uploads().layout();
        InputNames names =
                new InputNames(reconciling ? layout.keys() : job.request().options());

        Optional<String> last = Optional.empty();
        try (UploadStream list = job.create(JobContext.PASSED_OVER + passedOver + ".jsonl")) {
            InputNames.Listener noting = (file, reason) -> {
                list.write(Json.of(new ShardPart.Failure(file, reason)).line());
                passedOver++;
            };
            for (SourceFile file : job.input().listAfter(after)) {
                S3Address object = job.input().prefix().plus(file.key());
                boolean workingFile = file.location().startsWith(layout.jobs().toString());
                if (reconciling ? names.test(object.key()) : !workingFile && names.admits(file, noting)) {
                    add(file);
                }
                if (job.deadline().hasPassed()) {
                    last = Optional.of(file.key());
                    break;
                }
            }
            list.commitUnlessEmpty();
        }
        return last;
    }

    private void add(SourceFile file) throws IOException {
        if (filling.size() == full.files() || fillingBytes + file.size() > full.bytes()) {
            closeShard();
        }
        filling.add(new JobContext.Entry(file.key(), file.size()));
        fillingBytes += file.size();
    }

    private void closeShard() throws IOException {
        if (!filling.isEmpty()) {
            job.save("shards/" + shards++, new JobContext.Shard(filling));
            filling.clear();
            fillingBytes = 0;
        }
    }
}
