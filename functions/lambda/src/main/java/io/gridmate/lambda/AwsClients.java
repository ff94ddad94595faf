package io.gridmate.lambda;

import io.gridmate.pipeline.upload.StackSettings;
import java.net.URI;
import java.util.Optional;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3Configuration;
import software.amazon.awssdk.services.s3.S3ServiceClientConfiguration;
import software.amazon.awssdk.services.s3.presigner.S3Presigner;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.utils.Lazy;

/** How a sandbox reaches AWS. The other clients have the S3 client's region and credentials, and are made on first use. */
final class AwsClients {
    /** A message whose pause cannot be set waits half an hour for its next delivery, so a few more tries are worth while. */
    private static final int TRIES = 5;

    final Lazy<EventBridgeClient> events = new Lazy<>(() -> build(EventBridgeClient.builder(), "EVENTBRIDGE"));
    final Lazy<SqsClient> sqs = new Lazy<>(() -> build(SqsClient.builder(), "SQS"));
    final S3Client s3;
    private final StackSettings settings;
    private final SdkHttpClient http;

    AwsClients(StackSettings settings, S3Client s3, SdkHttpClient http) {
        this.settings = settings;
        this.s3 = s3;
        this.http = http;
    }

    /** The address that the environment gives a service in place of AWS's own. */
    static Optional<URI> ownEndpoint(StackSettings settings, String service) {
        return settings.find("AWS_ENDPOINT_URL_" + service)
                .or(() -> settings.find("AWS_ENDPOINT_URL"))
                .map(URI::create);
    }

    /** Signs as the S3 client would. Like that client, it fetches credentials only when it needs them. */
    S3Presigner signer() {
        S3ServiceClientConfiguration client = s3.serviceClientConfiguration();
        S3Presigner.Builder signer =
                S3Presigner.builder().region(client.region()).credentialsProvider(client.credentialsProvider());
        S3Configuration pathStyle =
                S3Configuration.builder().pathStyleAccessEnabled(true).build();
        ownEndpoint(settings, "S3")
                .ifPresent(own -> signer.endpointOverride(own).serviceConfiguration(pathStyle));
        return signer.build();
    }

    private <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(B builder, String service) {
        ownEndpoint(settings, service).ifPresent(builder::endpointOverride);
        return builder.httpClient(http)
                .overrideConfiguration(calls -> calls.retryStrategy(retry -> retry.maxAttempts(TRIES)))
                .region(s3.serviceClientConfiguration().region())
                .credentialsProvider(s3.serviceClientConfiguration().credentialsProvider())
                .build();
    }
}
