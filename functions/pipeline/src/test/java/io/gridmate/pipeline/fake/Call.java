package io.gridmate.pipeline.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** One request that reached the fake. The operation has AWS's own name, such as {@code PutObject}. */
public record Call(
        String operation, String bucket, String key, Map<String, String> query, Headers headers, byte[] body) {

    public static Predicate<Call> to(String operation) {
        return call -> call.operation.equals(operation);
    }

    public static Predicate<Call> to(String operation, String key) {
        return to(operation).and(call -> call.key.equals(key));
    }

    public String text() {
        return new String(body, UTF_8);
    }

    static Call of(HttpExchange exchange) throws IOException {
        String[] path = exchange.getRequestURI().getRawPath().substring(1).split("/", 2);
        String key = path.length == 2 ? URLDecoder.decode(path[1], UTF_8) : "";
        Map<String, String> query = new HashMap<>();
        for (String pair :
                Objects.toString(exchange.getRequestURI().getRawQuery(), "").split("&")) {
            String[] halves = pair.split("=", 2);
            query.put(halves[0], halves.length == 2 ? URLDecoder.decode(halves[1], UTF_8) : "");
        }
        String target = exchange.getRequestHeaders().getFirst("X-Amz-Target");
        String operation = target != null
                ? target.substring(target.indexOf('.') + 1)
                : s3Operation(exchange.getRequestMethod(), key, query);
        byte[] body = exchange.getRequestBody().readAllBytes();
        return new Call(operation, path[0], key, query, exchange.getRequestHeaders(), body);
    }

    private static String s3Operation(String method, String key, Map<String, String> query) {
        boolean inUpload = query.containsKey("uploadId");
        return switch (method) {
            case "HEAD" -> "HeadObject";
            case "PUT" -> inUpload ? "UploadPart" : "PutObject";
            case "POST" -> inUpload ? "CompleteMultipartUpload" : "CreateMultipartUpload";
            case "DELETE" -> inUpload ? "AbortMultipartUpload" : "DeleteObject";
            default ->
                !key.isEmpty() ? "GetObject" : query.containsKey("uploads") ? "ListMultipartUploads" : "ListObjectsV2";
        };
    }
}
