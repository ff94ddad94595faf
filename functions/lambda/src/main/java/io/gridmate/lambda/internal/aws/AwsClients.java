package io.gridmate.lambda.internal.aws;

import java.net.URI;
import java.util.Map;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.core.client.builder.SdkSyncClientBuilder;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.services.s3.S3Client;

/** Makes the clients of other services, with the S3 client's region and credentials. */
public record AwsClients(Map<String, String> environment, S3Client s3, SdkHttpClient http) {
    /** The service's name is the one in its endpoint's environment variable. */
    <B extends AwsClientBuilder<B, C> & SdkSyncClientBuilder<B, C>, C> C build(B builder, String service) {
        String endpoint = environment.getOrDefault(
                "AWS_ENDPOINT_URL_" + service, environment.getOrDefault("AWS_ENDPOINT_URL", ""));
        return builder.httpClient(http)
                .region(s3.serviceClientConfiguration().region())
                .credentialsProvider(s3.serviceClientConfiguration().credentialsProvider())
                .endpointOverride(endpoint.isEmpty() ? null : URI.create(endpoint))
                .build();
    }
}
