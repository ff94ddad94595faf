package io.gridmate.lambda.internal.aws;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;

/** The SDK's HTTP client, made on another thread: setting up TLS takes as long as making the S3 client that uses it. */
public final class PendingHttpClient implements SdkHttpClient {
    private final CompletableFuture<SdkHttpClient> client;

    public PendingHttpClient(Executor maker) {
        this.client = CompletableFuture.supplyAsync(UrlConnectionHttpClient::create, maker);
    }

    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
        return client.join().prepareRequest(request);
    }

    @Override
    public void close() {
        client.join().close();
    }
}
