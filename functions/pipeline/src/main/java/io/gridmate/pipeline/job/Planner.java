package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.run.InputNames;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.store.SourceFile;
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
    private final List<SourceFile> filling = new ArrayList<>();
    private long fillingBytes;
    private int shards;
    private long passedOver;

    Planner(JobContext job, Job.ShardSize full) {
        this.job = job;
        this.full = full;
    }

    Json run(Json state) throws IOException {
        if (!state.has("after")) {
            checkThePlaces();
            claimTheOutput();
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
                .with("shardIndex", job.files().save("shards", index))
                .with("concurrency", Long.parseLong(state.get("concurrency").text()));
    }

    private void checkThePlaces() throws IOException {
        S3Address input = job.request().input();
        if (!input.equals(input.asFolder()) && job.s3().head(input).isPresent()) {
            throw WorkFault.Kind.BAD_REQUEST.because(input + " is one object, and a job takes a prefix");
        } else if (job.output().isPresent()) {
            OutputLayout.check(job.output().get());
        }
    }

    /** This writes, so a forbidden output stops the job now and not after every file. */
    private void claimTheOutput() throws IOException {
        if (job.lease().isPresent()) {
            job.lease().get().take();
            job.provenance(job.output().orElseThrow()).save();
        }
    }

    /** If the deadline comes before the listing's end, returns the key after which to go on. */
    private Optional<String> listAfter(String after) throws IOException {
        boolean reconciling = job.output().isEmpty();
        InputNames names = new InputNames(
                reconciling ? job.uploads().layout().keys() : job.request().options());
        long before = passedOver;
        Optional<String> last = Optional.empty();
        try (UploadStream list = job.files().create(JobFiles.PASSED_OVER + before + ".jsonl")) {
            InputNames.Listener noting = (file, reason) -> {
                list.write(Json.of(new ShardPart.Failure(file, reason)).line());
                passedOver++;
            };
            for (SourceFile file : job.input().listAfter(after)) {
                S3Address object = job.input().prefix().plus(file.key());
                if (reconciling
                        ? names.test(object.key())
                        : !job.files().isWorkingFile(object) && names.admits(file, noting)) {
                    add(file);
                }
                if (job.deadline().hasPassed()) {
                    last = Optional.of(file.key());
                    break;
                }
            }
            if (passedOver > before) {
                list.commit();
            }
        }
        return last;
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
