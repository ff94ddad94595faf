package io.gridmate.lambda;

import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.StackSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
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

    /** Sets for how many seconds from now each of a batch's ten messages stays out of the queue. */
    void hide(List<Json> batch, ToIntFunction<Json> seconds) {
        List<ChangeMessageVisibilityBatchRequestEntry> entries = new ArrayList<>();
        for (Json message : batch) {
            entries.add(ChangeMessageVisibilityBatchRequestEntry.builder()
                    .id("m" + entries.size())
                    .receiptHandle(message.get("receiptHandle").text())
                    .visibilityTimeout(seconds.applyAsInt(message))
                    .build());
        }
        var reply = sqs.getValue()
                .changeMessageVisibilityBatch(
                        call -> call.queueUrl(settings.get("UploadQueueUrl")).entries(entries));
        if (!reply.failed().isEmpty()) {
            throw new IllegalStateException(reply.failed().toString());
        }
    }
}
