package io.gridmate.lambda;

import static io.gridmate.pipeline.http.ApiLimits.MEBIBYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.formats.Limits;
import io.gridmate.pipeline.http.ApiLimits;
import io.gridmate.pipeline.http.ApiReply;
import io.gridmate.pipeline.http.ApiRequest;
import io.gridmate.pipeline.http.Router;
import io.gridmate.pipeline.http.UploadRoutes;
import io.gridmate.pipeline.json.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The function behind the stack's URL: answers the routes in {@code docs/http.md}, and logs a line for each. */
public final class HttpHandler implements RequestStreamHandler {
    /** An event and a reply may each have 6 MiB, and base64 makes a body a third longer. */
    private static final long BODY_BYTES = 4 * MEBIBYTE;

    /** A wait for an overdue request's solver and then the work itself fit in the function's 60 seconds. */
    private static final Duration TIME = Duration.ofSeconds(25);

    private final Sandbox sandbox;
    private final Router router;

    /** Lambda calls this once for each sandbox. */
    public HttpHandler() {
        this(Sandbox.start(() -> {}));
    }

    HttpHandler(Sandbox sandbox) {
        this.sandbox = sandbox;
        Limits heap = Limits.forHeap(Runtime.getRuntime().maxMemory() - 32 * MEBIBYTE); // Less the event's copies.
        UploadRoutes uploads = new UploadRoutes(sandbox.s3, sandbox.signer(), sandbox.settings.layout());
        this.router =
                new Router(new ApiLimits(BODY_BYTES, BODY_BYTES, TIME, 1, heap), sandbox.options, uploads.routes());
    }

    @Override
    public void handleRequest(InputStream payload, OutputStream out, Context context) throws IOException {
        long began = System.nanoTime();
        Log log = new Log(sandbox.stdout, Optional.ofNullable(context.getAwsRequestId()));
        ApiRequest request = toRequest(Json.parse(payload.readAllBytes()));
        try (ApiReply reply = router.answer(request, log::fault)) {
            out.write(fromReply(reply).bytes());
            Json facts = Json.object("method", request.method())
                    .with("path", request.path())
                    .with("status", reply.status())
                    .with("milliseconds", (System.nanoTime() - began) / 1_000_000);
            log.write(Log.Level.INFO, "answered", facts);
        }
    }

    /** A function URL's events have payload format 2.0. Any other throws IllegalArgumentException. */
    private static ApiRequest toRequest(Json event) {
        String text = event.get("body").textOr("");
        byte[] body = event.get("isBase64Encoded").flag() ? Base64.getDecoder().decode(text) : text.getBytes(UTF_8);
        Json headers = event.get("headers");
        return new ApiRequest(
                event.get("requestContext", "http", "method").text(),
                event.get("rawPath").text(),
                withoutSignature(event.get("rawQueryString").textOr("")),
                name -> Optional.of(headers.get(name)).filter(Json::isPresent).map(Json::text),
                new ByteArrayInputStream(body));
    }

    /** A caller may sign in the query instead of the headers. Those parameters are Lambda's, and are no options. */
    private static String withoutSignature(String query) {
        return Stream.of(query.split("&", -1))
                .filter(parameter -> !parameter.startsWith("X-Amz-"))
                .collect(Collectors.joining("&"));
    }

    /** A small body stays readable. A large one goes as base64, since escaping its quotes could lengthen it more. */
    private static Json fromReply(ApiReply reply) throws IOException {
        byte[] body = reply.body().content().readAllBytes();
        boolean base64 = body.length > MEBIBYTE;
        return Json.object("statusCode", reply.status())
                .with("headers", reply.headers())
                .with("isBase64Encoded", base64)
                .with("body", base64 ? Base64.getEncoder().encodeToString(body) : new String(body, UTF_8));
    }
}
