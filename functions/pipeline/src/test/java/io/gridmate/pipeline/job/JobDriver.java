package io.gridmate.pipeline.job;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.analysis.SolverPool;
import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.UploadLayout;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** Drives a job's steps as the state machine does. The acceptance tests run the real definition. */
final class JobDriver {
    static final Duration AMPLE = Duration.ofMinutes(5);

    final List<Json> announced = new CopyOnWriteArrayList<>();
    final List<Json> payloads = new CopyOnWriteArrayList<>();

    /** The time that a step gets. */
    Function<Json, Duration> time = state -> AMPLE;

    /** How often each step runs. All replies but the last are lost. */
    int runsPerStep = 1;

    private final FakeAws aws;
    private final Job job;
    private int jobs;

    JobDriver(FakeAws aws, Job.ShardSize shardSize) {
        this(aws, shardSize, MetadataOptions.NO_PREFIX);
    }

    JobDriver(FakeAws aws, Job.ShardSize shardSize, MetadataOptions metadata) {
        Options options = Options.defaults();
        UploadPipeline uploads = new UploadPipeline(
                aws.objects(),
                new UploadLayout("boards", "results", Options.defaults().with(Option.EXCLUDE, "*.skip"), metadata),
                options,
                new SolverPool(2, options.limits()),
                (type, detail, deadline) -> announced.add(detail));
        this.aws = aws;
        this.job = new Job(uploads, shardSize, totals -> {});
    }

    /** The last state, whose step is "done" or "failed". */
    Json run(Json request) throws IOException {
        Json start = Json.object().with("job", "job-" + jobs++).with("request", request);
        Json state = repeat("plan", start.with("concurrency", "2"));
        if (state.get("step").is("map")) {
            String index = aws.s3().text("results", state.get("shardIndex").text());
            for (Json item : Json.parse(index).items()) {
                try {
                    repeat("shard", start.with("shard", item.get("shard")));
                } catch (IOException caught) {
                    payloads.add(Json.object().with("caught", caught.toString()));
                }
            }
        }
        return state.get("step").is("failed") ? state : repeat("summarize", state);
    }

    long timesRun(String step) {
        return payloads.stream().filter(state -> state.get("step").is(step)).count();
    }

    private Json repeat(String step, Json first) throws IOException {
        Json state = first.with("step", step);
        while (state.get("step").is(step)) {
            Json input = Json.parse(state.bytes());
            payloads.add(input);
            for (int run = 0; run < runsPerStep; run++) {
                state = job.step(input, Deadline.in(time.apply(input)));
            }
        }
        return state;
    }
}
