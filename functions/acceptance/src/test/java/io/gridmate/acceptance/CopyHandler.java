package io.gridmate.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/**
 * The yardstick of {@code infra/localstack cold-start}: the least that a function can do with S3, with the same lean
 * client as ours. Its event is plain {@code bucket/key}, so it does not even parse JSON.
 */
public final class CopyHandler implements RequestStreamHandler {
    private final S3Client s3 = S3Client.builder()
            .region(Region.of(System.getenv("AWS_REGION")))
            .httpClient(UrlConnectionHttpClient.create())
            .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
            .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
            .serviceConfiguration(s3 -> s3.expectContinueEnabled(false).chunkedEncodingEnabled(false))
            .build();

    @Override
    public void handleRequest(InputStream event, OutputStream reply, Context context) throws IOException {
        String[] object = new String(event.readAllBytes(), UTF_8).split("/", 2);
        byte[] content =
                s3.getObjectAsBytes(get -> get.bucket(object[0]).key(object[1])).asByteArrayUnsafe();
        s3.putObject(put -> put.bucket(object[0]).key(object[1] + ".copy"), RequestBody.fromBytes(content));
    }
}
