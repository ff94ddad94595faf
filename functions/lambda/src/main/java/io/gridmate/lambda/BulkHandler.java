package io.gridmate.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.job.Job;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The Bulk function: runs the steps of the state machine in {@code docs/jobs.md}, and takes no other caller. */
public final class BulkHandler implements RequestStreamHandler {
    /** The rest of the time is for stopping the files in hand, and for saving the step's place. */
    private static final int WORKING_PERCENT = 85;

    private final Sandbox sandbox;

    /** Lambda calls this once for each sandbox. */
    public BulkHandler() {
        this(Sandbox.start(() -> {}));
    }

    BulkHandler(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    @Override
    public void handleRequest(InputStream payload, OutputStream reply, Context context) throws IOException {
        Json state = Json.parse(payload.readAllBytes());
        try (Invocation invocation = new Invocation(sandbox, context)) {
            Deadline deadline = Deadline.in(
                    invocation.stopWork.left().multipliedBy(WORKING_PERCENT).dividedBy(100));
            Job job = new Job(sandbox.uploads(), Job.ShardSize.USUAL, totals -> count(totals, invocation.metrics));
            Json next = invocation.work(() -> job.step(state, deadline));
            Json facts = Json.object("job", state.get("job"))
                    .with("shard", state.get("shard"))
                    .with("next", next.without("request").without("job"));
            Log.Level level = next.has("error") ? Log.Level.ERROR : Log.Level.INFO;
            invocation.log.write(level, state.get("step").text(), facts);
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
