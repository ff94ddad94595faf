package io.gridmate.lambda.internal.event;

import io.gridmate.pipeline.internal.bulk.Redo;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.S3Address;
import java.util.List;

/** What the Analyze function can be asked, sorted by what the sender expects back. */
public sealed interface Event {
    /** Messages from SQS. Their bodies are read one by one, so that a bad one fails alone. */
    record QueueBatch(List<Message> messages) implements Event {}

    /** From S3, SNS or EventBridge. It has no keys when it tells of something other than a new object. */
    record Notification(List<Key> keys) implements Event {}

    record BatchOperations(String schemaVersion, String invocationId, List<Task> tasks) implements Event {}

    /**
     * One object to analyze. Which version an event names does not matter: a result is always for the newest.
     *
     * @param size as the event gives it, or 0
     */
    record Key(S3Address address, long size, Redo redo) implements Event {}

    /** A board in the request itself. */
    record Inline(Json request) implements Event {}

    /** One SQS message, which has been delivered {@code receives} times, this one included. */
    record Message(String id, String body, int receives, String queueArn) {}

    /** A task that names no usable key fails alone, so its key is read late. */
    record Task(String id, Json fields, Redo redo) {
        public Key key() {
            String bucket = fields.get("s3Bucket").optionalText().orElseGet(() -> {
                String arn = fields.get("s3BucketArn").text();
                return arn.substring(arn.lastIndexOf(':') + 1);
            });
            return new Key(new S3Address(bucket, Events.formDecoded(fields.get("s3Key"))), 0, redo);
        }
    }
}
