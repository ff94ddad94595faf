package io.gridmate.lambda.internal.reply;

import io.gridmate.lambda.internal.aws.Queues;
import io.gridmate.lambda.internal.event.Notifications;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.lambda.internal.run.Log;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.KeyRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Works through a batch from SQS, and names the messages that must be delivered again.
 *
 * <p>SQS counts every delivery towards the dead-letter queue, even if time ran out before the message was started, and
 * the messages of one batch tend to return together. So that one endless file cannot send the others to the dead-letter
 * queue, small files go first, and a message that is left unstarted on a repeated delivery is sent anew.
 */
public record QueueReply(Invocation invocation, Queues queues) {
    /** From this delivery on, a message goes ahead of smaller ones, so that it has had a whole invocation. */
    private static final int URGENT_DELIVERY = 3;

    private record Message(Json json, List<KeyRequest> keys, long size, int deliveries) {}

    public Json to(List<Json> batch) {
        List<Json> failures = new ArrayList<>();
        List<Message> messages = new ArrayList<>();
        for (Json json : batch) {
            try {
                messages.add(read(json));
            } catch (IllegalArgumentException unknown) {
                invocation.metrics().addFiles(KeyOutcome.Status.REFUSED, 1);
                log(Log.Level.ERROR, "refused", json, String.valueOf(unknown.getMessage()));
                failures.add(failure(json));
            }
        }
        messages.sort(Comparator.comparing((Message message) -> message.deliveries() < URGENT_DELIVERY)
                .thenComparingLong(Message::size));
        boolean hadTime = !invocation.deadline().hasPassed();
        for (Message message : messages) {
            boolean unstarted = hadTime && invocation.deadline().hasPassed();
            boolean settled = true;
            for (KeyRequest key : message.keys()) {
                settled &= invocation.process(key).status().isSettled();
            }
            if (!settled && !(unstarted && message.deliveries() > 1 && sendAnew(message.json()))) {
                failures.add(failure(message.json()));
            }
        }
        return Json.object().with("batchItemFailures", failures);
    }

    private static Message read(Json json) {
        List<KeyRequest> keys =
                Notifications.keysIn(Json.parse(json.get("body").optionalText().orElse("")));
        String deliveries = json.get("attributes")
                .get("ApproximateReceiveCount")
                .optionalText()
                .orElse("1");
        return new Message(json, keys, keys.stream().mapToLong(KeyRequest::size).sum(), Integer.parseInt(deliveries));
    }

    /** Returns whether the copy, whose count of deliveries starts again, is surely in the queue. */
    private boolean sendAnew(Json message) {
        try {
            invocation.beforeReply(() -> queues.send(
                    message.get("eventSourceARN").text(), message.get("body").text()));
            return true;
        } catch (IOException | RuntimeException fault) {
            log(Log.Level.WARN, "not sent anew", message, fault.toString());
            return false;
        }
    }

    private static Json failure(Json message) {
        return Json.object().with("itemIdentifier", message.get("messageId").text());
    }

    private void log(Log.Level level, String what, Json message, String reason) {
        Json facts = Json.object().with("messageId", message.get("messageId")).with("reason", reason);
        invocation.log().write(level, what, facts);
    }
}
