package io.gridmate.lambda.internal.aws;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.internal.s3.S3Clients;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.regions.servicemetadata.EventsServiceMetadata;
import software.amazon.awssdk.services.s3.S3Client;

/** The settings that only AWS itself would exercise. No call is made. */
class JsonApiTest {
    private static final JsonApi.Service EVENTS =
            new JsonApi.Service("events", "", "", "OWN_ENDPOINT", EventsServiceMetadata::new);

    @AfterEach
    void forgetTheSettings() {
        List.of("aws.region", "aws.useFipsEndpoint", "aws.useDualstackEndpoint").forEach(System::clearProperty);
    }

    @ParameterizedTest
    @CsvSource({
        "eu-west-1,false,false,events.eu-west-1.amazonaws.com",
        "cn-north-1,false,false,events.cn-north-1.amazonaws.com.cn",
        "us-east-1,true,false,events-fips.us-east-1.amazonaws.com",
        "us-gov-west-1,true,false,events.us-gov-west-1.amazonaws.com",
        "eu-west-1,false,true,events.eu-west-1.api.aws"
    })
    void theEndpointFollowsThePartitionAndTheSettingsAndTheCredentialsAreTheDefaultChains(
            String region, String fips, String dualStack, String host) {
        System.setProperty("aws.region", region);
        System.setProperty("aws.useFipsEndpoint", fips);
        System.setProperty("aws.useDualstackEndpoint", dualStack);
        try (S3Client s3 = S3Clients.builder(Map.of(), new CannedAws()).build()) {
            assertThat(new JsonApi(EVENTS, new AwsClients(Map.of(), s3, new CannedAws())).endpoint())
                    .hasToString("https://" + host + "/");
            assertThat(s3.serviceClientConfiguration().credentialsProvider())
                    .isInstanceOf(DefaultCredentialsProvider.class);
        }
    }
}
