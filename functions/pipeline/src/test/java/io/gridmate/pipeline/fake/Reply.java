package io.gridmate.pipeline.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/** One response of the fake. */
public record Reply(int status, Map<String, String> headers, byte[] body) {
    public static Reply ok(String body) {
        return new Reply(200, Map.of(), body.getBytes(UTF_8));
    }

    public static Reply error(int status, String code) {
        String xml = "<Error><Code>" + code + "</Code><Message>said the fake</Message></Error>";
        return new Reply(status, Map.of(), xml.getBytes(UTF_8));
    }
}
