package io.gridmate.lambda.internal.aws;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.pipeline.internal.analysis.Deadline;
import io.gridmate.pipeline.internal.analysis.Threads;
import io.gridmate.pipeline.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import software.amazon.awssdk.awscore.AwsServiceClientConfiguration;
import software.amazon.awssdk.awscore.endpoint.DualstackEnabledProvider;
import software.amazon.awssdk.awscore.endpoint.FipsEnabledProvider;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.http.auth.spi.signer.SignRequest;
import software.amazon.awssdk.http.auth.spi.signer.SignedRequest;
import software.amazon.awssdk.regions.EndpointTag;
import software.amazon.awssdk.regions.ServiceEndpointKey;
import software.amazon.awssdk.regions.ServiceMetadata;

/**
 * Calls an AWS service that speaks JSON, with the SDK's signer and its table of endpoints. The function makes one kind
 * of call to each of two such services. Their generated clients were tried, and made the cold start too slow: see
 * {@code docs/performance.md}.
 */
record JsonApi(Service service, AwsClients clients) {
    private static final int TRIES = 5;
    private static final long FIRST_PAUSE_MILLIS = 40;
    private static final long LONGEST_PAUSE_MILLIS = 4_000;

    /** A quota is shared by all the workers, so throttling may take this long to pass. */
    private static final Duration THROTTLING_PATIENCE = Duration.ofMinutes(1);

    /** How to address a service. Its name is the one in its signatures. */
    record Service(
            String name,
            String targetPrefix,
            String jsonVersion,
            String endpointVariable,
            Supplier<ServiceMetadata> endpoints) {}

    /** The service went on throttling for as long as the call could wait. */
    static final class Throttled extends IOException {
        private static final long serialVersionUID = 1;

        Throttled(String message) {
            super(message);
        }
    }

    URI endpoint() {
        for (String variable : List.of(service.endpointVariable(), "AWS_ENDPOINT_URL")) {
            if (!clients.environment().getOrDefault(variable, "").isEmpty()) {
                return URI.create(clients.environment().get(variable)).resolve("/");
            }
        }
        List<EndpointTag> tags = new ArrayList<>();
        if (DualstackEnabledProvider.builder().build().isDualstackEnabled().orElse(false)) {
            tags.add(EndpointTag.DUALSTACK);
        }
        if (FipsEnabledProvider.builder().build().isFipsEnabled().orElse(false)) {
            tags.add(EndpointTag.FIPS);
        }
        ServiceEndpointKey key = ServiceEndpointKey.builder()
                .region(account().region())
                .tags(tags)
                .build();
        return URI.create("https://" + service.endpoints().get().endpointFor(key) + "/");
    }

    /** Tries until a reply with status 200 also passes the test, since some calls fail in their body. */
    void call(String operation, Json request, Predicate<Json> succeeded, Deadline deadline) throws IOException {
        Deadline patience = Deadline.in(THROTTLING_PATIENCE);
        long longest = FIRST_PAUSE_MILLIS;
        for (int faults = 0; ; longest = Math.min(LONGEST_PAUSE_MILLIS, 2 * longest)) {
            // A random pause keeps the workers from all returning at once.
            long pause = ThreadLocalRandom.current().nextLong(longest);
            try {
                send(sign(operation, request.bytes()), succeeded);
                return;
            } catch (Throttled throttled) {
                if (patience.hasPassed() || deadline.left().toMillis() < pause) {
                    throw throttled;
                }
            } catch (IOException | RuntimeException fault) {
                if (++faults == TRIES) {
                    throw new IOException(operation + " failed: " + fault.getMessage(), fault);
                }
            }
            Threads.sleep(pause);
        }
    }

    private SignedRequest sign(String operation, byte[] body) {
        SdkHttpRequest request = SdkHttpRequest.builder()
                .method(SdkHttpMethod.POST)
                .uri(endpoint())
                .putHeader("Content-Type", "application/x-amz-json-" + service.jsonVersion())
                .putHeader("Content-Length", Integer.toString(body.length))
                .putHeader("X-Amz-Target", service.targetPrefix() + "." + operation)
                .build();
        return AwsV4HttpSigner.create()
                .sign(SignRequest.builder(account()
                                .credentialsProvider()
                                .resolveIdentity()
                                .join())
                        .request(request)
                        .payload(ContentStreamProvider.fromByteArrayUnsafe(body))
                        .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, service.name())
                        .putProperty(
                                AwsV4HttpSigner.REGION_NAME, account().region().id())
                        .build());
    }

    private void send(SignedRequest signed, Predicate<Json> succeeded) throws IOException {
        HttpExecuteResponse response = clients.http()
                .prepareRequest(HttpExecuteRequest.builder()
                        .request(signed.request())
                        .contentStreamProvider(signed.payload().orElseThrow())
                        .build())
                .call();
        try (InputStream in =
                response.responseBody().map(InputStream.class::cast).orElseGet(InputStream::nullInputStream)) {
            String body = new String(in.readAllBytes(), UTF_8);
            int status = response.httpResponse().statusCode();
            if (!response.httpResponse().isSuccessful() || !succeeded.test(Json.parse(body))) {
                String reason = "HTTP " + status + " " + body;
                // Such as ThrottlingException and RequestThrottled, for the whole call or for an entry.
                throw status == 429 || body.contains("Throttl") ? new Throttled(reason) : new IOException(reason);
            }
        }
    }

    private AwsServiceClientConfiguration account() {
        return clients.s3().serviceClientConfiguration();
    }
}
