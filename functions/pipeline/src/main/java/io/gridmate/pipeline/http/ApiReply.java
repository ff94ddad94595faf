package io.gridmate.pipeline.http;

import io.gridmate.pipeline.io.Spool;
import io.gridmate.pipeline.json.Json;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** A whole reply, whose body is UTF-8 text. Nothing is sent before it is complete, so a 200 is never cut short. */
public record ApiReply(int status, Map<String, String> headers, Spool body) implements Closeable {
    static final String JSON = "application/json";

    public static ApiReply of(int status, String contentType, Spool body) {
        Map<String, String> headers =
                Map.of("content-type", contentType, "cache-control", "no-store", "x-content-type-options", "nosniff");
        return new ApiReply(status, headers, body);
    }

    static ApiReply of(int status, String contentType, Json body) {
        return of(status, contentType, Spool.of(body.line()));
    }

    public ApiReply with(String header, String value) {
        Map<String, String> more = new TreeMap<>(headers);
        more.put(header, value);
        return new ApiReply(status, more, body);
    }

    ApiReply askingToRetry() {
        return with("retry-after", "1");
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}
