package io.gridmate.lambda.internal.reply;

import io.gridmate.lambda.internal.aws.Queues;
import io.gridmate.lambda.internal.event.Event;
import io.gridmate.lambda.internal.event.Event.Message;
import io.gridmate.lambda.internal.event.Events;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.lambda.internal.run.Log;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.upload.Outcome.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Works through a batch from SQS, and names the messages that must come again.
 *
 * <p>SQS counts every delivery towards the dead-letter queue, also one that never had its turn, and a batch that is
 * handed back tends to return together. So that one endless file cannot take its neighbours with it, small files go
 * first, and a message that is crowded out on a repeated delivery is sent anew, with a clean count.
 */
public final class QueueReply {
    /** From this delivery on, a message goes ahead of smaller ones, so that it has had a whole invocation. */
    private static final int URGENT_DELIVERY = 3;

    private record Work(Message message, List<Event.Key> keys, long size) {}

    private final Invocation invocation;
    private final Supplier<Queues> queues;
    private final List<Json> failures = new ArrayList<>();

    public QueueReply(Invocation invocation, Supplier<Queues> queues) {
        this.invocation = invocation;
        this.queues = queues;
    }

    public Json to(Event.QueueBatch batch) {
        boolean hadTime = !invocation.deadline().hasPassed();
        for (Work work : inTurn(batch)) {
            boolean crowdedOut = hadTime && invocation.deadline().hasPassed();
            boolean settled = true;
            for (Event.Key key : work.keys()) {
                settled &= invocation.process(key).status().isSettled();
            }
            if (!settled && !(crowdedOut && work.message().receives() > 1 && sendAnew(work.message()))) {
                fail(work.message());
            }
        }
        return Json.object().with("batchItemFailures", failures);
    }

    private List<Work> inTurn(Event.QueueBatch batch) {
        List<Work> readable = new ArrayList<>();
        for (Message message : batch.messages()) {
            try {
                List<Event.Key> keys = Events.keysIn(message.body());
                long size = 0;
                for (Event.Key key : keys) {
                    size += key.size();
                }
                readable.add(new Work(message, keys, size));
            } catch (IllegalArgumentException unknown) {
                invocation.metrics().addFiles(Status.REFUSED, 1);
                log(Log.Level.ERROR, "refused", message, String.valueOf(unknown.getMessage()));
                fail(message);
            }
        }
        readable.sort(QueueReply::compareTurns);
        return readable;
    }

    private static int compareTurns(Work one, Work other) {
        int urgency = Boolean.compare(
                other.message().receives() >= URGENT_DELIVERY, one.message().receives() >= URGENT_DELIVERY);
        return urgency != 0 ? urgency : Long.compare(one.size(), other.size());
    }

    /** On a thread of its own, since the worker may still be stuck. Returns whether the copy is surely in the queue. */
    private boolean sendAnew(Message message) {
        FutureTask<Boolean> errand = new FutureTask<>(() -> {
            queues.get().send(message.queueArn(), message.body());
            return true;
        });
        Thread thread = new Thread(errand, "gridmate-errand");
        thread.setDaemon(true);
        thread.start();
        try {
            return invocation.awaitErrand(errand);
        } catch (IOException | RuntimeException fault) {
            log(Log.Level.WARN, "not sent anew", message, fault.toString());
            return false;
        }
    }

    private void fail(Message message) {
        failures.add(Json.object().with("itemIdentifier", message.id()));
    }

    private void log(Log.Level level, String what, Message message, String reason) {
        invocation
                .log()
                .write(
                        level,
                        what,
                        Json.object().with("messageId", message.id()).with("reason", reason));
    }
}
