package io.gridmate.lambda.internal.event;

import io.gridmate.lambda.internal.aws.EventBus;
import io.gridmate.pipeline.internal.bulk.Redo;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.S3Address;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Tells events apart and opens their envelopes. Anything else is an IllegalArgumentException. */
public final class Events {
    private static final String NOTIFICATIONS = "an S3 notification (direct, or through SQS, SNS or both),"
            + " an EventBridge event from S3, {\"bucket\":...,\"key\":...}";
    private static final String ALL = NOTIFICATIONS
            + ", S3 Batch Operations 1.0 or 2.0, {\"grid\":[...]}, {\"grid\":[...],\"moves\":[...]}"
            + " or {\"cells\":\"...\"}";
    private static final List<String> KEY_FIELDS = List.of("bucket", "key", "force");

    private Events() {}

    public static Event read(Json event) {
        List<Json> records =
                event.get("Records").isList() ? event.get("Records").items() : List.of();
        if (!records.isEmpty() && records.get(0).has("messageId")) {
            return new Event.QueueBatch(records.stream().map(Events::message).toList());
        } else if (event.has("invocationSchemaVersion")) {
            return batchOperations(event);
        } else if (event.has("grid") || event.has("cells")) {
            return new Event.Inline(event);
        } else if (event.has("bucket") || event.has("key")) {
            return directKey(event);
        }
        return new Event.Notification(keysIn(event, ALL));
    }

    /** The new objects that the body of an SQS or SNS message tells of. */
    public static List<Event.Key> keysIn(String body) {
        return keysIn(Json.parse(body), NOTIFICATIONS);
    }

    private static List<Event.Key> keysIn(Json event, String accepted) {
        if (event.get("Records").isList()) {
            List<Event.Key> keys = new ArrayList<>();
            for (Json item : event.get("Records").items()) {
                keys.addAll(item.has("s3") ? notification(item) : keysIn(item, accepted));
            }
            return keys;
        } else if (event.has("Sns")) {
            return keysIn(event.get("Sns").get("Message").text());
        } else if (event.get("Type").is("Notification")) {
            return keysIn(event.get("Message").text());
        } else if (event.get("Event").is("s3:TestEvent") || event.get("source").is(EventBus.SOURCE)) {
            return List.of();
        } else if (event.get("source").is("aws.s3")) {
            return eventBridge(event);
        } else if (event.has("bucket") || event.has("key")) {
            return List.of(directKey(event));
        }
        List<String> fields = event.names().stream().limit(10).toList();
        throw new IllegalArgumentException("unknown event with the fields " + fields + "; send " + accepted);
    }

    private static List<Event.Key> notification(Json item) {
        String version = item.get("eventVersion").optionalText().orElse("2.0");
        if (!version.equals("2") && !version.startsWith("2.")) {
            throw new IllegalArgumentException("an S3 notification must have eventVersion 2.x, not " + version);
        }
        boolean created =
                item.get("eventName").optionalText().orElse("ObjectCreated").contains("ObjectCreated");
        Json s3 = item.get("s3");
        return created ? List.of(key(s3, formDecoded(s3.get("object").get("key")))) : List.of();
    }

    /** Unlike notifications, EventBridge gives keys as they are. */
    private static List<Event.Key> eventBridge(Json event) {
        Json detail = event.get("detail");
        return event.get("detail-type").is("Object Created")
                ? List.of(key(detail, detail.get("object").get("key").text()))
                : List.of();
    }

    private static Event.Key key(Json bucketAndObject, String key) {
        Json size = bucketAndObject.get("object").get("size");
        S3Address address =
                new S3Address(bucketAndObject.get("bucket").get("name").text(), key);
        return new Event.Key(address, size.numberOr(0), Redo.CHANGED);
    }

    private static Event.Key directKey(Json request) {
        for (String name : request.names()) {
            if (!KEY_FIELDS.contains(name)) {
                throw new IllegalArgumentException("a request for a key takes " + KEY_FIELDS + ", not \"" + name
                        + "\"; an object states its symbols in its metadata");
            }
        }
        S3Address address =
                new S3Address(request.get("bucket").text(), request.get("key").text());
        return new Event.Key(address, 0, request.get("force").flag() ? Redo.ALL : Redo.CHANGED);
    }

    private static Event.Message message(Json item) {
        String receives = item.get("attributes")
                .get("ApproximateReceiveCount")
                .optionalText()
                .orElse("1");
        return new Event.Message(
                item.get("messageId").text(),
                item.get("body").optionalText().orElse(""),
                Integer.parseInt(receives),
                item.get("eventSourceARN").optionalText().orElse(""));
    }

    private static Event batchOperations(Json event) {
        String version = event.get("invocationSchemaVersion").text();
        if (!version.equals("1.0") && !version.equals("2.0")) {
            throw new IllegalArgumentException("S3 Batch Operations must use schema 1.0 or 2.0, not " + version);
        }
        Redo redo = event.get("job").get("userArguments").get("force").is("true") ? Redo.ALL : Redo.CHANGED;
        List<Event.Task> tasks = event.get("tasks").items().stream()
                .map(task -> new Event.Task(task.get("taskId").text(), task, redo))
                .toList();
        return new Event.BatchOperations(version, event.get("invocationId").text(), tasks);
    }

    /** A space is {@code +}, and a plus is {@code %2B}. */
    static String formDecoded(Json key) {
        String encoded = key.text();
        try {
            return URLDecoder.decode(encoded, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException("the key '" + encoded + "' is not URL-encoded", bad);
        }
    }
}
