package io.gridmate.lambda;

import io.gridmate.formats.EnumWords;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.KeyRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Answers senders that learn of a failure only from an exception: direct callers, S3, SNS and EventBridge. */
final class KeyReply {
    private KeyReply() {}

    /** A caller who names a key that is not there has most likely mistyped it, so that is an error too. */
    static Json to(KeyRequest key, Invocation invocation) throws IOException {
        KeyOutcome outcome = invocation.process(key);
        if (outcome.result().isEmpty() && outcome.status() != KeyOutcome.Status.PASSED_OVER) {
            throw new IOException(key.address() + ": " + outcome.reason());
        }
        return describe(key, outcome);
    }

    /** Tries every key before failing. Lambda then retries the event, and at last puts it in the upload queue. */
    static Json to(List<KeyRequest> notified, Invocation invocation) throws IOException {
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
        return Json.object().with("files", files);
    }

    private static Json describe(KeyRequest key, KeyOutcome outcome) {
        return outcome.toJson(key.address()).with("status", EnumWords.word(outcome.status()));
    }
}
