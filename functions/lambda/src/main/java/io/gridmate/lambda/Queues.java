package io.gridmate.lambda;

import io.gridmate.pipeline.upload.StackSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.ChangeMessageVisibilityBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.MessageAttributeValue;
import software.amazon.awssdk.utils.Lazy;

/** The stack's upload queue and its dead-letter queue. */
record Queues(Lazy<SqsClient> sqs, StackSettings settings) {
    void send(String body) {
        sqs.getValue()
                .sendMessage(message ->
                        message.queueUrl(settings.get("UploadQueueUrl")).messageBody(body));
    }

    /** The body stays as it came, so that the message can be moved back. */
    void sendDeadLetter(String body, String reason) {
        String allowedBySqs = reason.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
        MessageAttributeValue value = MessageAttributeValue.builder()
                .dataType("String")
                .stringValue(allowedBySqs)
                .build();
        sqs.getValue()
                .sendMessage(message -> message.queueUrl(settings.get("DeadLetterQueueUrl"))
                        .messageBody(body)
                        .messageAttributes(Map.of("reason", value)));
    }

    /** Sets how long from now each of a batch's ten messages, named by its receipt, stays out of the queue. */
    void hide(Map<String, Integer> seconds) {
        List<ChangeMessageVisibilityBatchRequestEntry> entries = new ArrayList<>();
        seconds.forEach((receipt, time) -> entries.add(ChangeMessageVisibilityBatchRequestEntry.builder()
                .id("m" + entries.size())
                .receiptHandle(receipt)
                .visibilityTimeout(time)
                .build()));
        String queue = settings.get("UploadQueueUrl");
        var reply = sqs.getValue()
                .changeMessageVisibilityBatch(call -> call.queueUrl(queue).entries(entries));
        if (!reply.failed().isEmpty()) {
            throw new IllegalStateException(reply.failed().toString());
        }
    }
}
