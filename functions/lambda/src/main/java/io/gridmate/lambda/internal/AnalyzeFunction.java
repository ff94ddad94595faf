package io.gridmate.lambda.internal;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.lambda.internal.event.Event;
import io.gridmate.lambda.internal.event.Events;
import io.gridmate.lambda.internal.reply.BatchOperationsReply;
import io.gridmate.lambda.internal.reply.InlineReply;
import io.gridmate.lambda.internal.reply.KeyReply;
import io.gridmate.lambda.internal.reply.QueueReply;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.pipeline.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Hands each kind of event to the code that knows what its sender expects back. */
public record AnalyzeFunction(Sandbox sandbox) implements RequestStreamHandler {
    @Override
    public void handleRequest(InputStream payload, OutputStream reply, Context context) throws IOException {
        try (Invocation invocation = new Invocation(context, sandbox.worker(), sandbox::uploads, sandbox.stdout())) {
            reply.write(answer(Events.read(Json.parse(payload.readAllBytes())), invocation));
        }
    }

    private byte[] answer(Event event, Invocation invocation) throws IOException {
        if (event instanceof Event.QueueBatch batch) {
            return new QueueReply(invocation, sandbox::queues).to(batch).bytes();
        } else if (event instanceof Event.BatchOperations batch) {
            return BatchOperationsReply.to(batch, invocation).bytes();
        } else if (event instanceof Event.Notification notification) {
            return KeyReply.to(notification, invocation).bytes();
        } else if (event instanceof Event.Key key) {
            return KeyReply.to(key, invocation).bytes();
        }
        return InlineReply.to((Event.Inline) event, sandbox.readingDefaults(), invocation);
    }
}
