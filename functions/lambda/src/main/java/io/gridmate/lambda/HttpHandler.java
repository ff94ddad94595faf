package io.gridmate.lambda;

import static io.gridmate.pipeline.http.ApiLimits.MEBIBYTE;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.formats.Limits;
import io.gridmate.pipeline.http.ApiLimits;
import io.gridmate.pipeline.http.ApiReply;
import io.gridmate.pipeline.http.ApiRequest;
import io.gridmate.pipeline.http.Router;
import io.gridmate.pipeline.http.UploadRoutes;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Objects;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;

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
        this(Sandbox.start());
    }

    HttpHandler(Sandbox sandbox) {
        this.sandbox = sandbox;
        Limits heap = Limits.forHeap(Runtime.getRuntime().maxMemory() - 32 * MEBIBYTE); // Less the event's copies.
        UploadRoutes uploads = new UploadRoutes(
                new S3Objects(sandbox.clients.s3), sandbox.clients.signer(), sandbox.settings.layout());
        this.router =
                new Router(new ApiLimits(BODY_BYTES, BODY_BYTES, TIME, 1, heap), sandbox.options, uploads.routes());
    }

    @Override
    public void handleRequest(InputStream payload, OutputStream out, Context context) throws IOException {
        long began = System.nanoTime();
        Log log = new Log(sandbox.stdout, Optional.ofNullable(context.getAwsRequestId()));
        ApiRequest request = UrlEvents.toRequest(Json.parse(payload.readAllBytes()));
        try (ApiReply reply = router.answer(request, log::fault)) {
            out.write(UrlEvents.fromReply(reply).bytes());
            Json facts = Json.object()
                    .with("method", request.method())
                    .with("path", request.path())
                    .with("status", reply.status())
                    .with("milliseconds", (System.nanoTime() - began) / 1_000_000);
            log.write(Log.Level.INFO, "answered", facts);
        }
    }
}
