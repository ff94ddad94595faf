package io.gridmate.lambda.internal.reply;

import io.gridmate.lambda.internal.event.Event;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.upload.Outcome;
import io.gridmate.pipeline.internal.upload.Outcome.Status;
import java.util.ArrayList;
import java.util.List;

/** Answers S3 Batch Operations, which retries a temporary failure and lists a permanent one in its report. */
public final class BatchOperationsReply {
    private BatchOperationsReply() {}

    public static Json to(Event.BatchOperations batch, Invocation invocation) {
        List<Json> results = new ArrayList<>();
        for (Event.Task task : batch.tasks()) {
            Outcome outcome = run(task, invocation);
            String words = outcome instanceof Outcome.Stored stored
                    ? stored.receipt().result().toString()
                    : ((Outcome.NoResult) outcome).reason();
            results.add(Json.object()
                    .with("taskId", task.id())
                    .with("resultCode", code(outcome.status()))
                    .with("resultString", outcome.status().word() + ": " + words));
        }
        return Json.object()
                .with("invocationSchemaVersion", batch.schemaVersion())
                .with("treatMissingKeysAs", "TemporaryFailure")
                .with("invocationId", batch.invocationId())
                .with("results", results);
    }

    private static Outcome run(Event.Task task, Invocation invocation) {
        try {
            return invocation.process(task.key());
        } catch (IllegalArgumentException unusable) {
            return new Outcome.NoResult(Status.REFUSED, String.valueOf(unusable.getMessage()));
        }
    }

    private static String code(Status status) {
        return switch (status) {
            case ANALYZED, UNCHANGED, PASSED_OVER -> "Succeeded";
            case MISSING, REFUSED -> "PermanentFailure";
            case FAILED, HANDED_BACK -> "TemporaryFailure";
        };
    }
}
