package io.gridmate.lambda;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Events with no more in them than the function needs. The samples in {@code events/} have the full shapes. */
final class Envelopes {
    private Envelopes() {}

    static Object notification(String key, long size) {
        Object object = Map.of("key", URLEncoder.encode(key, StandardCharsets.UTF_8), "size", size);
        return records(List.of(Map.of("s3", Map.of("bucket", Map.of("name", Deployment.BOARDS), "object", object))));
    }

    static Object message(String id, Object body, int receives) {
        return Map.of(
                "messageId",
                id,
                "receiptHandle",
                id + "/" + receives,
                "body",
                text(body),
                "attributes",
                Map.of("ApproximateReceiveCount", Integer.toString(receives)),
                "eventSourceARN",
                "arn:aws:sqs:us-east-1:123456789012:uploads");
    }

    static Object queued(String... keys) {
        return records(Arrays.stream(keys)
                .map(key -> message(key, notification(key, 1), 1))
                .toList());
    }

    static Object throughSns(Object body) {
        return Map.of("Type", "Notification", "Message", text(body));
    }

    static Object records(List<?> records) {
        return Map.of("Records", records);
    }

    static String text(Object value) {
        return Deployment.JSON.valueToTree(value).toString();
    }
}
