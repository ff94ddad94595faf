package io.gridmate.lambda.internal.aws;

import software.amazon.awssdk.services.sqs.SqsClient;

/** Sends messages to SQS. That is rare, so the client is made only when it is needed. */
public record Queues(AwsClients clients) {
    public void send(String queueArn, String body) {
        String[] arn = queueArn.split(":", -1); // arn:partition:sqs:region:account:name
        try (SqsClient sqs = clients.build(SqsClient.builder(), "SQS")) {
            String url = sqs.getQueueUrl(
                            queue -> queue.queueOwnerAWSAccountId(arn[4]).queueName(arn[5]))
                    .queueUrl();
            sqs.sendMessage(message -> message.queueUrl(url).messageBody(body));
        }
    }
}
