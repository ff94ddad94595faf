package io.gridmate.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.pipeline.http.ApiLimits;
import io.gridmate.pipeline.http.ApiReply;
import io.gridmate.pipeline.http.ApiRequest;
import io.gridmate.pipeline.json.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The events and replies of a function URL, which have payload format 2.0. */
final class UrlEvents {
    private UrlEvents() {}

    /** Throws IllegalArgumentException for any other kind of event. */
    static ApiRequest toRequest(Json event) {
        String text = event.get("body").textOr("");
        byte[] body = event.get("isBase64Encoded").flag() ? Base64.getDecoder().decode(text) : text.getBytes(UTF_8);
        Json headers = event.get("headers");
        return new ApiRequest(
                event.get("requestContext", "http", "method").text(),
                event.get("rawPath").text(),
                withoutSignature(event.get("rawQueryString").textOr("")),
                name -> headers.get(name).optionalText(),
                new ByteArrayInputStream(body));
    }

    /** A caller may sign in the query instead of the headers. Those parameters are Lambda's, and are no options. */
    private static String withoutSignature(String query) {
        return Stream.of(query.split("&", -1))
                .filter(parameter -> !parameter.startsWith("X-Amz-"))
                .collect(Collectors.joining("&"));
    }

    /** A small body stays readable. A large one goes as base64, since escaping its quotes could lengthen it more. */
    static Json fromReply(ApiReply reply) throws IOException {
        byte[] body = reply.body().content().readAllBytes();
        boolean base64 = body.length > ApiLimits.MEBIBYTE;
        return Json.object()
                .with("statusCode", reply.status())
                .with("headers", reply.headers())
                .with("isBase64Encoded", base64)
                .with("body", base64 ? Base64.getEncoder().encodeToString(body) : new String(body, UTF_8));
    }
}
