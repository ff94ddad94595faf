package io.gridmate.lambda.internal.aws;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.sqs.SqsClient;

/** How a sandbox reaches AWS. The other clients have the S3 client's region and credentials, and are made on first use. */
public final class AwsClients {
    /** A message whose pause cannot be set waits half an hour for its next delivery, so a few more tries are worth while. */
    private static final int TRIES = 5;

    private final Map<String, String> environment;
    private final S3Client s3;
    private final SdkHttpClient http;
    private @Nullable EventBridgeClient events;
    private @Nullable SqsClient sqs;

    public AwsClients(Map<String, String> environment, S3Client s3, SdkHttpClient http) {
        this.environment = environment;
        this.s3 = s3;
        this.http = http;
    }

    public S3Client s3() {
        return s3;
    }

    /** An environment variable, unless it is empty. */
    public Optional<String> setting(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    public String required(String name) {
        return setting(name).orElseThrow(() -> new IllegalStateException("the function's environment lacks " + name));
    }

    /** The address that the environment gives a service in place of AWS's own. */
    public Optional<URI> ownEndpoint(String service) {
        return setting("AWS_ENDPOINT_URL_" + service)
                .or(() -> setting("AWS_ENDPOINT_URL"))
                .map(URI::create);
    }

    synchronized EventBridgeClient events() {
        if (events == null) {
            events = build(EventBridgeClient.builder(), "EVENTBRIDGE");
        }
        return events;
    }

    synchronized SqsClient sqs() {
        if (sqs == null) {
            sqs = build(SqsClient.builder(), "SQS");
        }
        return sqs;
    }

    private <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(B builder, String service) {
        ownEndpoint(service).ifPresent(builder::endpointOverride);
        return builder.httpClient(http)
                .overrideConfiguration(calls -> calls.retryStrategy(retry -> retry.maxAttempts(TRIES)))
                .region(s3.serviceClientConfiguration().region())
                .credentialsProvider(s3.serviceClientConfiguration().credentialsProvider())
                .build();
    }
}
