package io.gridmate.lambda.internal.aws;

import io.gridmate.pipeline.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Predicate;
import software.amazon.awssdk.awscore.AwsServiceClientConfiguration;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.http.auth.spi.signer.SignRequest;
import software.amazon.awssdk.http.auth.spi.signer.SignedRequest;
import software.amazon.awssdk.regions.PartitionMetadata;

/**
 * Calls an AWS service that speaks JSON, with the SDK's signer and the S3 client's region and credentials. The function
 * makes one kind of call to each of two such services; their generated clients would lengthen every cold start.
 */
public final class JsonApi {
    private static final int TRIES = 5;
    private static final long PAUSE_MILLIS = 20;

    /** How to address a service. Its name is the one in its hosts and signatures. */
    public record Service(String name, String targetPrefix, String jsonVersion, String endpointVariable) {}

    private final Service service;
    private final URI endpoint;
    private final AwsServiceClientConfiguration account;
    private final SdkHttpClient http;

    public JsonApi(
            Service service, Optional<String> ownEndpoint, AwsServiceClientConfiguration account, SdkHttpClient http) {
        this.service = service;
        this.account = account;
        this.http = http;
        this.endpoint = URI.create(ownEndpoint.orElseGet(() -> "https://" + service.name() + "." + account.region()
                + "." + PartitionMetadata.of(account.region()).dnsSuffix()));
    }

    URI endpoint() {
        return endpoint;
    }

    /** Tries a few times, until a reply with status 200 also passes the test: some calls fail in their body. */
    void call(String operation, Json request, Predicate<Json> succeeded) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                send(sign(operation, request.bytes()), succeeded);
                return;
            } catch (IOException | RuntimeException fault) {
                if (attempt == TRIES) {
                    throw new IOException(operation + " failed: " + fault.getMessage(), fault);
                }
            }
            try {
                Thread.sleep(PAUSE_MILLIS * attempt * attempt);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException(operation + " was interrupted");
            }
        }
    }

    private SignedRequest sign(String operation, byte[] body) {
        SdkHttpRequest request = SdkHttpRequest.builder()
                .method(SdkHttpMethod.POST)
                .uri(endpoint.resolve("/"))
                .putHeader("Content-Type", "application/x-amz-json-" + service.jsonVersion())
                .putHeader("Content-Length", Integer.toString(body.length))
                .putHeader("X-Amz-Target", service.targetPrefix() + "." + operation)
                .build();
        return AwsV4HttpSigner.create()
                .sign(SignRequest.builder(
                                account.credentialsProvider().resolveIdentity().join())
                        .request(request)
                        .payload(ContentStreamProvider.fromByteArrayUnsafe(body))
                        .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, service.name())
                        .putProperty(
                                AwsV4HttpSigner.REGION_NAME, account.region().id())
                        .build());
    }

    private void send(SignedRequest signed, Predicate<Json> succeeded) throws IOException {
        HttpExecuteResponse response = http.prepareRequest(HttpExecuteRequest.builder()
                        .request(signed.request())
                        .contentStreamProvider(signed.payload().orElseThrow())
                        .build())
                .call();
        try (InputStream in =
                response.responseBody().map(InputStream.class::cast).orElseGet(InputStream::nullInputStream)) {
            String body = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            if (!response.httpResponse().isSuccessful() || !succeeded.test(Json.parse(body))) {
                throw new IOException("HTTP " + response.httpResponse().statusCode() + " " + body);
            }
        }
    }
}
