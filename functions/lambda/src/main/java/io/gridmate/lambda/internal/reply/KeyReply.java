package io.gridmate.lambda.internal.reply;

import io.gridmate.lambda.internal.event.Event;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.upload.Outcome;
import io.gridmate.pipeline.internal.upload.Outcome.Status;
import io.gridmate.pipeline.internal.upload.Receipt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Answers senders that learn of a failure only from an exception: direct callers, S3, SNS and EventBridge. */
public final class KeyReply {
    private KeyReply() {}

    /** A caller who names a key that is not there has most likely mistyped it, so that is an error too. */
    public static Json to(Event.Key key, Invocation invocation) throws IOException {
        Outcome outcome = invocation.process(key);
        if (outcome instanceof Outcome.NoResult none && none.status() != Status.PASSED_OVER) {
            throw new IOException(key.address() + ": " + none.reason());
        }
        return describe(key, outcome);
    }

    /** Tries every key before failing. Lambda then retries the event, and at last puts it in the dead-letter queue. */
    public static Json to(Event.Notification notification, Invocation invocation) throws IOException {
        List<Json> files = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        for (Event.Key key : notification.keys()) {
            Outcome outcome = invocation.process(key);
            files.add(describe(key, outcome));
            if (outcome instanceof Outcome.NoResult none && !none.status().isSettled()) {
                failures.add(key.address() + ": " + none.reason());
            }
        }
        if (!failures.isEmpty()) {
            throw new IOException(String.join("; ", failures));
        }
        return Json.object().with("files", files);
    }

    private static Json describe(Event.Key key, Outcome outcome) {
        Json facts = outcome instanceof Outcome.Stored stored
                ? stored.receipt().toJson()
                : Json.object()
                        .with("source", Receipt.toJson(key.address()))
                        .with("reason", ((Outcome.NoResult) outcome).reason());
        return facts.with("status", outcome.status().word());
    }
}
