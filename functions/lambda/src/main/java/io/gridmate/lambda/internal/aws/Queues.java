package io.gridmate.lambda.internal.aws;

import io.gridmate.pipeline.internal.analysis.Deadline;
import io.gridmate.pipeline.internal.json.Json;
import java.io.IOException;
import software.amazon.awssdk.regions.servicemetadata.SqsServiceMetadata;

/** Sends messages to SQS. */
public record Queues(AwsClients clients) {
    private static final JsonApi.Service SERVICE =
            new JsonApi.Service("sqs", "AmazonSQS", "1.0", "AWS_ENDPOINT_URL_SQS", SqsServiceMetadata::new);

    public void send(String queueArn, String body, Deadline deadline) throws IOException {
        String[] arn = queueArn.split(":", -1); // arn:partition:sqs:region:account:name
        if (arn.length != 6) {
            throw new IOException("'" + queueArn + "' is not the ARN of a queue");
        }
        JsonApi api = new JsonApi(SERVICE, clients);
        Json request = Json.object()
                .with("QueueUrl", api.endpoint() + arn[4] + "/" + arn[5])
                .with("MessageBody", body);
        api.call("SendMessage", request, reply -> reply.has("MessageId"), deadline);
    }
}
