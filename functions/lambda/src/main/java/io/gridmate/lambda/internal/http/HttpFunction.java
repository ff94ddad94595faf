package io.gridmate.lambda.internal.http;

import static io.gridmate.pipeline.http.ApiLimits.MEBIBYTE;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.formats.Limits;
import io.gridmate.lambda.internal.Sandbox;
import io.gridmate.lambda.internal.run.Log;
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
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Optional;
import software.amazon.awssdk.services.s3.S3Configuration;
import software.amazon.awssdk.services.s3.S3ServiceClientConfiguration;
import software.amazon.awssdk.services.s3.presigner.S3Presigner;

/** The routes as a Lambda function, with one line in the log for each request. */
public final class HttpFunction implements RequestStreamHandler {
    /** An event and a reply may each have 6 MiB, and base64 makes a body a third longer. */
    private static final long BODY_BYTES = 4 * MEBIBYTE;

    /** A wait for an overdue request's solver and then the work itself fit in the function's 60 seconds. */
    private static final Duration TIME = Duration.ofSeconds(25);

    private final Router router;
    private final PrintStream stdout;

    /** The log of the current invocation. Lambda runs one at a time. */
    private Log log;

    public HttpFunction(Sandbox sandbox) {
        stdout = sandbox.stdout();
        log = new Log(stdout, Optional.empty());
        Limits heap = Limits.forHeap(Runtime.getRuntime().maxMemory() - 32 * MEBIBYTE); // Less the event's copies.
        UploadRoutes uploads =
                new UploadRoutes(new S3Objects(sandbox.clients().s3()), signer(sandbox), sandbox.layout());
        ApiLimits limits = new ApiLimits(BODY_BYTES, BODY_BYTES, TIME, 1, heap);
        router = new Router(limits, sandbox.options(), uploads.routes(), this::logFault);
    }

    /** Signs as the sandbox's S3 client would. Like that client, it fetches credentials only when it needs them. */
    private static S3Presigner signer(Sandbox sandbox) {
        S3ServiceClientConfiguration client = sandbox.clients().s3().serviceClientConfiguration();
        S3Presigner.Builder signer =
                S3Presigner.builder().region(client.region()).credentialsProvider(client.credentialsProvider());
        sandbox.clients()
                .ownEndpoint("S3")
                .ifPresent(endpoint -> signer.endpointOverride(endpoint)
                        .serviceConfiguration(S3Configuration.builder()
                                .pathStyleAccessEnabled(true)
                                .build()));
        return signer.build();
    }

    @Override
    public void handleRequest(InputStream payload, OutputStream out, Context context) throws IOException {
        long began = System.nanoTime();
        log = new Log(stdout, Optional.ofNullable(context.getAwsRequestId()));
        ApiRequest request = UrlEvents.toRequest(Json.parse(payload.readAllBytes()));
        try (ApiReply reply = router.answer(request)) {
            out.write(UrlEvents.fromReply(reply).bytes());
            Json facts = Json.object()
                    .with("method", request.method())
                    .with("path", request.path())
                    .with("status", reply.status())
                    .with("milliseconds", (System.nanoTime() - began) / 1_000_000);
            log.write(Log.Level.INFO, "answered", facts);
        }
    }

    private void logFault(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        Json facts = Json.object().with("reason", fault.toString()).with("stackTrace", trace.toString());
        log.write(Log.Level.ERROR, "failed", facts);
    }
}
