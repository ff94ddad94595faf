package io.gridmate.lambda.internal.aws;

import io.gridmate.pipeline.internal.json.Json;
import java.io.IOException;

/** Sends messages to SQS. */
public record Queues(JsonApi api) {
    public static final JsonApi.Service SERVICE =
            new JsonApi.Service("sqs", "AmazonSQS", "1.0", "AWS_ENDPOINT_URL_SQS");

    public void send(String queueArn, String body) throws IOException {
        String[] arn = queueArn.split(":", -1); // arn:partition:sqs:region:account:name
        if (arn.length != 6) {
            throw new IOException("'" + queueArn + "' is not the ARN of a queue");
        }
        String url = api.endpoint().resolve("/") + arn[4] + "/" + arn[5];
        Json request = Json.object().with("QueueUrl", url).with("MessageBody", body);
        api.call("SendMessage", request, reply -> reply.has("MessageId"));
    }
}
