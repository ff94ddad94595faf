package io.gridmate.lambda.internal.aws;

import java.util.Map;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.services.s3.S3Client;

/** How a sandbox reaches AWS. Calls to other services use the S3 client's region and credentials. */
public record AwsClients(Map<String, String> environment, S3Client s3, SdkHttpClient http) {}
