package io.gridmate.lambda.internal.aws;

import java.net.URI;
import software.amazon.awssdk.arns.Arn;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.endpoints.SqsEndpointProvider;

/** Sends messages to SQS. */
public record Queues(AwsClients clients) {
    public void send(String queueArn, String body) {
        clients.sqs().sendMessage(message -> message.queueUrl(urlOf(queueArn)).messageBody(body));
    }

    String urlOf(String queueArn) {
        Arn queue = Arn.fromString(queueArn);
        URI endpoint = clients.ownEndpoint("SQS")
                .orElseGet(() -> SqsEndpointProvider.defaultProvider()
                        .resolveEndpoint(
                                place -> place.region(Region.of(queue.region().orElseThrow())))
                        .join()
                        .endpointUrl()
                        .toUri());
        return endpoint.resolve("/" + queue.accountId().orElseThrow() + "/" + queue.resourceAsString())
                .toString();
    }
}
