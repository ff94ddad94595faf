package io.gridmate.pipeline.internal.job;

import io.gridmate.pipeline.internal.input.InputNames;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.output.OutputLayout;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.UploadStream;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The Plan step: lists the input and cuts it into shards of consecutive keys. One shard is in memory at a time. */
final class Planner {
    private final JobContext job;
    private final Job.ShardSize full;
    private final List<SourceFile> filling = new ArrayList<>();
    private long fillingBytes;
    private int shards;

    Planner(JobContext job, Job.ShardSize full) {
        this.job = job;
        this.full = full;
    }

    Json run(Json state) throws IOException {
        if (!state.has("after")) {
            S3Address input = job.request().input();
            if (!input.equals(input.asFolder()) && job.s3().head(input).isPresent()) {
                return Job.failed(Job.BAD_REQUEST, input + " is one object, and a job takes a prefix");
            }
            tryTheOutput();
        }
        shards = (int) state.get("shards").numberOr(0);
        Predicate<String> isInput = inputRule();
        Listing listing =
                job.input().listAfter(state.get("after").optionalText().orElse(""));
        for (Optional<SourceFile> file = listing.next(); file.isPresent(); file = listing.next()) {
            if (isInput.test(file.get().key())) {
                add(file.get());
            }
            if (job.deadline().hasPassed()) {
                closeShard();
                return state.with("shards", shards).with("after", file.get().key());
            }
        }
        closeShard();
        List<?> index = IntStream.range(0, shards)
                .mapToObj(shard -> Map.of("shard", shard))
                .toList();
        job.files().save(job.files().shardIndex(), List.of(index));
        return state.without("after")
                .with("step", shards == 0 ? "summarize" : "map")
                .with("shards", shards)
                .with("shardIndex", job.files().shardIndex().key())
                .with("concurrency", Long.parseLong(state.get("concurrency").text()));
    }

    /** Begins a write and drops it, so that a forbidden output stops the job now and not after every file. */
    private void tryTheOutput() throws IOException {
        if (job.request().summary().isPresent()) {
            try (UploadStream trial = job.files().create(job.request().summary().get())) {
                trial.stage();
            }
        }
    }

    private Predicate<String> inputRule() {
        if (job.request().output().isEmpty()) {
            InputNames names = new InputNames(job.uploads().layout().keys());
            return key -> names.test(job.input().prefix().key() + key);
        }
        S3Address output = job.request().output().get();
        return new InputNames(job.request().options()).and(key -> {
            S3Address object = job.input().prefix().plus(key);
            return !OutputLayout.isOutput(object, output) && !job.files().isWorkingFile(object);
        });
    }

    private void add(SourceFile file) throws IOException {
        if (filling.size() == full.files() || fillingBytes + file.size() > full.bytes()) {
            closeShard();
        }
        filling.add(file);
        fillingBytes += file.size();
    }

    private void closeShard() throws IOException {
        if (!filling.isEmpty()) {
            job.files().saveShard(shards++, filling);
            filling.clear();
            fillingBytes = 0;
        }
    }
}
