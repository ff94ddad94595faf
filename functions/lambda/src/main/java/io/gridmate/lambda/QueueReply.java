package io.gridmate.lambda;

import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.KeyRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Works through a batch from SQS. Each message ends as done, as a dead letter with its reason, or as one to deliver again.
 *
 * <p>While the batch is in hand, each message is kept hidden for just its next pause. So it returns after that pause
 * whether its try failed or its worker died. The queue's own, long timeout applies only if SQS cannot be reached.
 *
 * <p>SQS counts every delivery, even if time ran out before the message was started. So that one endless file cannot use
 * up the others' tries, small files go first, and a message that is left unstarted on a repeated delivery is sent anew.
 */
record QueueReply(Invocation invocation, Queues queues) {
    /** From this delivery on, a message goes ahead of smaller ones, so that it has had a whole invocation. */
    private static final int URGENT_DELIVERY = 3;

    /** The pauses between so many tries add up to 2 hours and 12 minutes. The queue allows twice as many deliveries. */
    private static final int TRIES = 10;

    private static final int FIRST_PAUSE_SECONDS = 40;
    private static final int LONGEST_PAUSE_SECONDS = 1800;
    private static final int HIDE_EVERY_SECONDS = 15;
    private static final ScheduledExecutorService TIMER =
            Executors.newSingleThreadScheduledExecutor(Threads.daemons("hide"));

    private record Message(Json json, List<KeyRequest> keys) {
        long size() {
            return keys.stream().mapToLong(KeyRequest::size).sum();
        }
    }

    Json to(List<Json> batch) {
        if (invocation.stopWork.hasPassed()) {
            return failures(batch);
        }
        hide(batch);
        Future<?> hiding = TIMER.scheduleWithFixedDelay(
                () -> hide(batch), HIDE_EVERY_SECONDS, HIDE_EVERY_SECONDS, TimeUnit.SECONDS);
        try {
            return failures(workThrough(batch));
        } finally {
            hiding.cancel(false);
        }
    }

    /** Returns the messages that must be delivered again. */
    private List<Json> workThrough(List<Json> batch) {
        List<Json> again = new ArrayList<>();
        List<Message> messages = new ArrayList<>();
        for (Json json : batch) {
            try {
                messages.add(new Message(json, Notifications.keysIn(Json.parse(bodyOf(json)))));
            } catch (IllegalArgumentException unknown) {
                invocation.metrics.addFiles(KeyOutcome.Status.REFUSED, 1);
                log(Log.Level.ERROR, "refused", json, String.valueOf(unknown.getMessage()));
                if (!sendDeadLetter(json, String.valueOf(unknown.getMessage()))) {
                    again.add(json);
                }
            }
        }
        messages.sort(Comparator.comparing((Message message) -> deliveriesOf(message.json()) < URGENT_DELIVERY)
                .thenComparingLong(Message::size));
        for (Message message : messages) {
            if (!settle(message.json(), message.keys())) {
                again.add(message.json());
            }
        }
        return again;
    }

    /** Returns whether the message may be deleted. */
    private boolean settle(Json message, List<KeyRequest> keys) {
        boolean unstarted = invocation.stopWork.hasPassed();
        boolean again = false;
        List<String> reasons = new ArrayList<>();
        for (KeyRequest key : keys) {
            KeyOutcome outcome = outcomeOf(key, deliveriesOf(message));
            again |= outcome.status().needsAnotherTry();
            if (outcome.status().isFailure()) {
                reasons.add(outcome.reason());
            }
        }
        if (again) {
            return unstarted
                    && deliveriesOf(message) > 1
                    && call("not sent anew", message, () -> queues.send(bodyOf(message)));
        }
        return reasons.isEmpty() || sendDeadLetter(message, String.join("; ", reasons));
    }

    /** A worker that dies or runs out of time cannot report it. So the delivery after the last try does, without trying. */
    private KeyOutcome outcomeOf(KeyRequest key, int deliveries) {
        if (deliveries > TRIES) {
            return invocation.giveUp(
                    key,
                    "none of " + TRIES + " tries came to an end. Either the file outlasts or kills its"
                            + " worker, so split it or raise MemorySize, or AWS was out of reach for hours");
        }
        KeyOutcome outcome = invocation.process(key);
        return deliveries == TRIES && outcome.status() == KeyOutcome.Status.POSTPONED
                ? invocation.giveUp(key, "the last of " + TRIES + " tries failed: " + outcome.reason())
                : outcome;
    }

    private void hide(List<Json> batch) {
        call("pause not set", batch.get(0), () -> queues.hide(batch, QueueReply::pauseAfter));
    }

    /** Up to a quarter is added, by the receipt, so that a file that kills its worker does not return with the same others. */
    private static int pauseAfter(Json message) {
        int pause = (int) Math.min(LONGEST_PAUSE_SECONDS, FIRST_PAUSE_SECONDS * Math.pow(2, deliveriesOf(message) - 1));
        return pause + Math.floorMod(message.get("receiptHandle").text().hashCode(), pause / 4);
    }

    private boolean sendDeadLetter(Json message, String reason) {
        return call("dead letter not sent", message, () -> queues.sendDeadLetter(bodyOf(message), reason));
    }

    /** Returns whether the call to SQS surely worked. */
    private boolean call(String warning, Json message, Runnable call) {
        try {
            invocation.beforeReply(call);
            return true;
        } catch (IOException | RuntimeException fault) {
            log(Log.Level.WARN, warning, message, fault.toString());
            return false;
        }
    }

    private static String bodyOf(Json message) {
        return message.get("body").textOr("");
    }

    private static int deliveriesOf(Json message) {
        return Integer.parseInt(
                message.get("attributes", "ApproximateReceiveCount").textOr("1"));
    }

    private static Json failures(List<Json> messages) {
        List<Json> items = messages.stream()
                .map(message ->
                        Json.object("itemIdentifier", message.get("messageId").text()))
                .toList();
        return Json.object("batchItemFailures", items);
    }

    private void log(Log.Level level, String what, Json message, String reason) {
        Json facts = Json.object("messageId", message.get("messageId")).with("reason", reason);
        invocation.log.write(level, what, facts);
    }
}
