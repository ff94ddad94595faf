package io.gridmate.pipeline.s3;

import java.net.URI;
import java.util.Map;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** Makes S3 clients that start quickly and also suit stores that only resemble S3. */
public final class S3Clients {
    private S3Clients() {}

    /** For a process with this environment and no profile. */
    public static S3ClientBuilder builder(Map<String, String> environment, SdkHttpClient http) {
        boolean ownEndpoint =
                environment.containsKey("AWS_ENDPOINT_URL") || environment.containsKey("AWS_ENDPOINT_URL_S3");
        return builder(environment, ownEndpoint).httpClient(http);
    }

    static S3ClientBuilder builder(Map<String, String> environment, boolean ownEndpoint) {
        // A private endpoint seldom has a DNS name for each bucket.
        S3ClientBuilder builder = builder().forcePathStyle(ownEndpoint).crossRegionAccessEnabled(!ownEndpoint);
        // Only on request, since it agrees to pay for reading other people's buckets.
        boolean requesterPays = Boolean.parseBoolean(environment.get("GRIDMATE_REQUESTER_PAYS"));
        return requesterPays
                ? builder.overrideConfiguration(calls -> calls.putHeader("x-amz-request-payer", "requester"))
                : builder;
    }

    /** The same settings, for a server at a known address. */
    public static S3ClientBuilder builderFor(URI endpoint, SdkHttpClient http) {
        return builder().httpClient(http).endpointOverride(endpoint).forcePathStyle(true);
    }

    private static S3ClientBuilder builder() {
        if (System.getProperty("http.maxConnections") == null) {
            System.setProperty("http.maxConnections", "64"); // The JDK keeps only five alive, too few for transfers.
        }
        return S3Client.builder()
                // Uploads carry Content-MD5 instead, which every store understands.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                // This HTTP client loses the error code of a PUT that is refused before its body is sent.
                .serviceConfiguration(s3 -> s3.expectContinueEnabled(false).chunkedEncodingEnabled(false));
    }
}
