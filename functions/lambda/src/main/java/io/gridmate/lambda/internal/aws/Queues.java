package io.gridmate.lambda.internal.aws;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.sqs.model.ChangeMessageVisibilityBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.MessageAttributeValue;

/** The stack's upload queue and its dead-letter queue. */
public record Queues(AwsClients clients) {
    public void send(String body) {
        clients.sqs()
                .sendMessage(message ->
                        message.queueUrl(clients.required("UPLOAD_QUEUE_URL")).messageBody(body));
    }

    /** The body stays as it came, so that the message can be moved back. */
    public void sendDeadLetter(String body, String reason) {
        String allowedBySqs = reason.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
        MessageAttributeValue value = MessageAttributeValue.builder()
                .dataType("String")
                .stringValue(allowedBySqs)
                .build();
        clients.sqs()
                .sendMessage(message -> message.queueUrl(clients.required("DEAD_LETTER_QUEUE_URL"))
                        .messageBody(body)
                        .messageAttributes(Map.of("reason", value)));
    }

    /** Sets how long from now each of a batch's ten messages, named by its receipt, stays out of the queue. */
    public void hide(Map<String, Integer> seconds) {
        List<ChangeMessageVisibilityBatchRequestEntry> entries = new ArrayList<>();
        seconds.forEach((receipt, time) -> entries.add(ChangeMessageVisibilityBatchRequestEntry.builder()
                .id("m" + entries.size())
                .receiptHandle(receipt)
                .visibilityTimeout(time)
                .build()));
        String queue = clients.required("UPLOAD_QUEUE_URL");
        var reply = clients.sqs()
                .changeMessageVisibilityBatch(call -> call.queueUrl(queue).entries(entries));
        if (!reply.failed().isEmpty()) {
            throw new IllegalStateException(reply.failed().toString());
        }
    }
}
