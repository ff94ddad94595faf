package io.gridmate.lambda.internal;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.lambda.internal.run.Log;
import io.gridmate.lambda.internal.run.Metrics;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.job.Job;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Runs one step of a bulk job. */
public record BulkFunction(Sandbox sandbox) implements RequestStreamHandler {
    /** The rest of the time is for stopping the files in hand, and for saving the step's place. */
    private static final int WORKING_PERCENT = 85;

    @Override
    public void handleRequest(InputStream payload, OutputStream reply, Context context) throws IOException {
        Json state = Json.parse(payload.readAllBytes());
        try (Invocation invocation = sandbox.invocation(context)) {
            Deadline deadline = Deadline.in(
                    invocation.deadline().left().multipliedBy(WORKING_PERCENT).dividedBy(100));
            Job job = new Job(sandbox.uploads(), Job.ShardSize.USUAL, totals -> count(totals, invocation.metrics()));
            Json next = invocation.work(() -> job.step(state, deadline));
            Json facts = Json.object()
                    .with("job", state.get("job"))
                    .with("shard", state.get("shard"))
                    .with("next", next.without("request").without("job"));
            invocation
                    .log()
                    .write(
                            next.has("error") ? Log.Level.ERROR : Log.Level.INFO,
                            state.get("step").text(),
                            facts);
            reply.write(next.bytes());
        }
    }

    private static void count(Totals totals, Metrics metrics) {
        metrics.addFiles(Status.ANALYZED, totals.analyzed());
        metrics.addFiles(Status.UNCHANGED, totals.unchanged());
        metrics.addFiles(Status.FAILED, totals.failed());
        metrics.addBoards(totals.boards());
    }
}
