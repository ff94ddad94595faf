package io.gridmate.cli.internal.stack;

import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;

/** Makes clients with the standard AWS configuration: the default credential chain, region and endpoint. */
public final class ServiceClients {
    private ServiceClients() {}

    public static <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C from(B builder) {
        return builder.httpClient(UrlConnectionHttpClient.create()).build();
    }
}
