package io.gridmate.lambda.internal.aws;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.internal.s3.S3Clients;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.services.s3.S3Client;

/** The settings that only AWS itself would exercise. No call is made. */
class JsonApiTest {
    @AfterEach
    void forgetTheRegion() {
        System.clearProperty("aws.region");
    }

    @ParameterizedTest
    @CsvSource({
        "eu-west-1,https://events.eu-west-1.amazonaws.com",
        "us-gov-west-1,https://events.us-gov-west-1.amazonaws.com",
        "cn-north-1,https://events.cn-north-1.amazonaws.com.cn"
    })
    void withNoEndpointGivenItUsesTheRegionsOwnAndTheDefaultCredentialChain(String region, String endpoint) {
        System.setProperty("aws.region", region);
        try (S3Client s3 = S3Clients.create()) {
            var account = s3.serviceClientConfiguration();
            assertThat(new JsonApi(EventBus.SERVICE, Optional.empty(), account, new CannedAws()).endpoint())
                    .hasToString(endpoint);
            assertThat(account.credentialsProvider()).isInstanceOf(DefaultCredentialsProvider.class);
        }
    }
}
