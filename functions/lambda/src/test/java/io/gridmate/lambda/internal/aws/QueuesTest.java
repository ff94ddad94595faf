package io.gridmate.lambda.internal.aws;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The addresses that only AWS itself would exercise. The HTTP client opens no socket. */
class QueuesTest {
    @ParameterizedTest
    @CsvSource({"aws,eu-west-1,sqs.eu-west-1.amazonaws.com", "aws-cn,cn-north-1,sqs.cn-north-1.amazonaws.com.cn"})
    void aQueuesUrlFollowsItsArn(String partition, String region, String host) {
        Queues queues = new Queues(new AwsClients(Map.of(), new CannedAws().s3(), new CannedAws()));

        assertThat(queues.urlOf("arn:" + partition + ":sqs:" + region + ":123456789012:uploads"))
                .isEqualTo("https://" + host + "/123456789012/uploads");
    }
}
