package io.gridmate.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.pipeline.http.InlineBoard;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** The Analyze function: takes any event in {@code docs/pipeline.md}, and is set up by environment variables. */
public final class AnalyzeHandler implements RequestStreamHandler {
    private final Sandbox sandbox;

    /** Lambda calls this once for each sandbox. */
    public AnalyzeHandler() {
        this(Sandbox.start());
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
            invocation.metrics().addBoards(answer.counts());
            return answer.json();
        } else if (event.get("about").is(true)) {
            return sandbox.about().bytes();
        } else if (event.has("bucket") || event.has("key")) {
            return KeyReply.to(Notifications.directKey(event), invocation).bytes();
        }
        return KeyReply.to(Notifications.keysIn(event), invocation).bytes();
    }
}
