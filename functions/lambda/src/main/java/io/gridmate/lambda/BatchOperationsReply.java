package io.gridmate.lambda;

import io.gridmate.formats.EnumWords;
import io.gridmate.pipeline.analysis.JsonOptions;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import io.gridmate.pipeline.upload.KeyRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Answers S3 Batch Operations, which retries a temporary failure and lists a permanent one in its report. */
final class BatchOperationsReply {
    private BatchOperationsReply() {}

    static Json to(Json batch, Invocation invocation) {
        String version = batch.get("invocationSchemaVersion").text();
        if (!version.equals("1.0") && !version.equals("2.0")) {
            throw new IllegalArgumentException("S3 Batch Operations must use schema 1.0 or 2.0, not " + version);
        }
        Json arguments = batch.get("job", "userArguments");
        for (String name : arguments.names()) {
            if (!name.equals("force") && !JsonOptions.NAMES.contains(name)) {
                invocation.log.write(Log.Level.WARN, "unknown option", Json.object("name", name));
            }
        }
        List<Json> results = new ArrayList<>();
        for (Json task : batch.get("tasks").items()) {
            KeyOutcome outcome = run(task, arguments, invocation);
            String words =
                    outcome.result().map(result -> result.address().toString()).orElse(outcome.reason());
            results.add(Json.object("taskId", task.get("taskId").text())
                    .with("resultCode", code(outcome.status()))
                    .with("resultString", EnumWords.word(outcome.status()) + ": " + words));
        }
        return Json.object("invocationSchemaVersion", version)
                .with("treatMissingKeysAs", "TemporaryFailure")
                .with("invocationId", batch.get("invocationId").text())
                .with("results", results);
    }

    /** A task that names no usable key, or comes with a wrong option, fails alone. */
    private static KeyOutcome run(Json task, Json arguments, Invocation invocation) {
        try {
            String bucket = task.has("s3Bucket")
                    ? task.get("s3Bucket").text()
                    : task.get("s3BucketArn").text().replaceFirst(".*:", "");
            S3Address address = new S3Address(bucket, Notifications.formDecoded(task.get("s3Key")));
            Redo redo = arguments.get("force").is("true") ? Redo.ALL : Redo.CHANGED;
            return invocation.process(new KeyRequest(address, Optional.empty(), 0, redo, JsonOptions.read(arguments)));
        } catch (IllegalArgumentException unusable) {
            return new KeyOutcome(Status.REFUSED, String.valueOf(unusable.getMessage()));
        }
    }

    private static String code(Status status) {
        return switch (status) {
            case ANALYZED, UNCHANGED, PASSED_OVER -> "Succeeded";
            case MISSING, REFUSED, FAILED -> "PermanentFailure";
            case POSTPONED, HANDED_BACK -> "TemporaryFailure";
        };
    }
}
