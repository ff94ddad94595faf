package io.gridmate.pipeline.s3;

import java.util.Map;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** Makes S3 clients that start quickly and also suit stores that only resemble S3. */
public final class S3Clients {
    private S3Clients() {}

    /** A client has its own endpoint if it is for another address than AWS's. */
    public static S3ClientBuilder builder(Map<String, String> environment, boolean ownEndpoint) {
        // The JDK keeps only five connections alive, too few for transfers.
        System.getProperties().putIfAbsent("http.maxConnections", "64");
        S3ClientBuilder builder = S3Client.builder()
                // A private endpoint seldom has a DNS name for each bucket.
                .forcePathStyle(ownEndpoint)
                .crossRegionAccessEnabled(!ownEndpoint)
                // Uploads carry Content-MD5 instead, which every store understands.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                // This HTTP client loses the error code of a PUT that is refused before its body is sent.
                .serviceConfiguration(s3 -> s3.expectContinueEnabled(false).chunkedEncodingEnabled(false));
        // Only on request, since it agrees to pay for reading other people's buckets.
        return Boolean.parseBoolean(environment.get("GRIDMATE_REQUESTER_PAYS"))
                ? builder.overrideConfiguration(calls -> calls.putHeader("x-amz-request-payer", "requester"))
                : builder;
    }
}
