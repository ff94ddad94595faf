package io.gridmate.lambda;

import io.gridmate.pipeline.analysis.JsonOptions;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.upload.KeyRequest;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the keys that an event names, inside any envelopes. An unknown event throws IllegalArgumentException. */
final class Notifications {
    private static final String ACCEPTED =
            "an S3 notification (direct, or through SQS, SNS or both), an EventBridge event from S3"
                    + " or {\"bucket\":...,\"key\":...}; or, not through a queue, S3 Batch Operations 1.0 or 2.0,"
                    + " {\"grid\":[...]}, {\"grid\":[...],\"moves\":[...]} or {\"cells\":\"...\"}";
    private static final List<String> KEY_FIELDS = Stream.concat(
                    Stream.of("bucket", "key", "force"), JsonOptions.NAMES.stream())
            .toList();

    private Notifications() {}

    /** There are none if the event tells of something other than a new object. */
    static List<KeyRequest> keysIn(Json event) {
        if (event.get("Records").isList()) {
            List<KeyRequest> keys = new ArrayList<>();
            for (Json item : event.get("Records").items()) {
                keys.addAll(item.has("s3") ? notification(item) : keysIn(item));
            }
            return keys;
        } else if (event.has("Sns")) {
            return keysIn(Json.parse(event.get("Sns", "Message").text()));
        } else if (event.get("Type").is("Notification")) {
            return keysIn(Json.parse(event.get("Message").text()));
        } else if (event.get("Event").is("s3:TestEvent") || event.get("source").is(EventBus.SOURCE)) {
            return List.of();
        } else if (event.get("source").is("aws.s3")) {
            return eventBridge(event);
        } else if (event.has("bucket") || event.has("key")) {
            return List.of(directKey(event));
        }
        List<String> fields = event.names().stream().limit(10).toList();
        throw new IllegalArgumentException("unknown event with the fields " + fields + "; send " + ACCEPTED);
    }

    private static List<KeyRequest> notification(Json item) {
        String version = item.get("eventVersion").textOr("2.0");
        if (!version.equals("2") && !version.startsWith("2.")) {
            throw new IllegalArgumentException("an S3 notification must have eventVersion 2.x, not " + version);
        }
        boolean created = item.get("eventName").textOr("ObjectCreated").contains("ObjectCreated");
        Json s3 = item.get("s3");
        return created ? List.of(key(s3, formDecoded(s3.get("object", "key")))) : List.of();
    }

    /** EventBridge is reported to give keys as they are, but AWS does not say so. Both readings are looked at. */
    private static List<KeyRequest> eventBridge(Json event) {
        if (!event.get("detail-type").is("Object Created")) {
            return List.of();
        }
        Json key = event.get("detail", "object", "key");
        KeyRequest plain = key(event.get("detail"), key.text());
        try {
            Optional<S3Address> decoded = Optional.of(
                            new S3Address(plain.address().bucket(), formDecoded(key)))
                    .filter(other -> !other.equals(plain.address()));
            return List.of(new KeyRequest(plain.address(), decoded, plain.size(), plain.redo(), plain.options()));
        } catch (IllegalArgumentException notEncoded) {
            return List.of(plain);
        }
    }

    private static KeyRequest key(Json bucketAndObject, String key) {
        Json size = bucketAndObject.get("object", "size");
        S3Address address = new S3Address(bucketAndObject.get("bucket", "name").text(), key);
        return new KeyRequest(address, size.numberOr(0), Redo.CHANGED);
    }

    static KeyRequest directKey(Json request) {
        request.requireOnly(KEY_FIELDS, "a request for a key");
        S3Address address =
                new S3Address(request.get("bucket").text(), request.get("key").text());
        Redo redo = request.get("force").flag() ? Redo.ALL : Redo.CHANGED;
        return new KeyRequest(address, Optional.empty(), 0, redo, JsonOptions.read(request));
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
