package io.gridmate.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.formats.EnumWords;
import io.gridmate.pipeline.http.InlineBoard;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.KeyRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The Analyze function: takes any event in {@code docs/pipeline.md}, and is set up by environment variables. */
public final class AnalyzeHandler implements RequestStreamHandler {
    private final Sandbox sandbox;

    /** Lambda calls this once for each sandbox. */
    public AnalyzeHandler() {
        this(Sandbox.start(Priming::loadMeanwhile));
    }

    AnalyzeHandler(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    @Override
    public void handleRequest(InputStream payload, OutputStream reply, Context context) throws IOException {
        try (Invocation invocation = new Invocation(sandbox, context)) {
            reply.write(answer(Json.parse(payload.readAllBytes()), invocation));
        }
    }

    /** Hands each kind of event to the code that knows what its sender expects back. */
    private byte[] answer(Json event, Invocation invocation) throws IOException {
        List<Json> records =
                event.get("Records").isList() ? event.get("Records").items() : List.of();
        if (!records.isEmpty() && records.get(0).has("messageId")) {
            return new QueueReply(invocation, sandbox.queues).to(records).bytes();
        } else if (event.has("invocationSchemaVersion")) {
            return BatchOperationsReply.to(event, invocation).bytes();
        } else if (event.has("grid") || event.has("cells")) {
            InlineBoard.Answer answer = invocation.work(() -> InlineBoard.answer(event, sandbox.options));
            invocation.metrics.addBoards(answer.counts());
            return answer.json();
        } else if (event.get("about").is(true)) {
            return sandbox.about().bytes();
        } else if (event.has("bucket") || event.has("key")) {
            return replyTo(Notifications.directKey(event), invocation).bytes();
        }
        return replyTo(Notifications.keysIn(event), invocation).bytes();
    }

    /** A caller who names a key that is not there has most likely mistyped it, so that is an error too. */
    private static Json replyTo(KeyRequest key, Invocation invocation) throws IOException {
        KeyOutcome outcome = invocation.process(key);
        if (outcome.result().isEmpty() && outcome.status() != KeyOutcome.Status.PASSED_OVER) {
            throw new IOException(key.address() + ": " + outcome.reason());
        }
        return describe(key, outcome);
    }

    /**
     * S3, SNS and EventBridge learn of a failure only from an exception, so this tries every key before it throws. Lambda
     * then retries the event, and at last puts it in the upload queue.
     */
    private static Json replyTo(List<KeyRequest> notified, Invocation invocation) throws IOException {
        List<Json> files = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        for (KeyRequest key : notified) {
            KeyOutcome outcome = invocation.process(key);
            files.add(describe(key, outcome));
            if (outcome.status().isFailure() || outcome.status().needsAnotherTry()) {
                failures.add(key.address() + ": " + outcome.reason());
            }
        }
        if (!failures.isEmpty()) {
            throw new IOException(String.join("; ", failures));
        }
        return Json.object("files", files);
    }

    private static Json describe(KeyRequest key, KeyOutcome outcome) {
        return outcome.toJson(key.address()).with("status", EnumWords.word(outcome.status()));
    }
}
