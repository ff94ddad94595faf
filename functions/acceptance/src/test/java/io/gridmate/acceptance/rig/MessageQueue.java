package io.gridmate.acceptance.rig;

import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.ALL;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES_DELAYED;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.QUEUE_ARN;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.VISIBILITY_TIMEOUT;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.DeleteMessageBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** An SQS queue. */
public record MessageQueue(SqsClient sqs, String url) {
    public String arn() {
        return attributes().get(QUEUE_ARN);
    }

    /** Waiting, delayed and in flight. LocalStack's counts are exact. */
    public int size() {
        return Stream.of(
                        APPROXIMATE_NUMBER_OF_MESSAGES,
                        APPROXIMATE_NUMBER_OF_MESSAGES_DELAYED,
                        APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE)
                .map(attributes()::get)
                .mapToInt(Integer::parseInt)
                .sum();
    }

    /** For a message whose pause the function could not set. */
    void retryAfter(int seconds) {
        sqs.setQueueAttributes(set -> set.queueUrl(url).attributes(Map.of(VISIBILITY_TIMEOUT, "" + seconds)));
    }

    public void send(String body, int delaySeconds) {
        sqs.sendMessage(send -> send.queueUrl(url).messageBody(body).delaySeconds(delaySeconds));
    }

    /** Removes the waiting messages and returns their bodies. */
    public List<String> drain() {
        return drainMessages().stream().map(Message::body).toList();
    }

    public List<Message> drainMessages() {
        List<Message> messages = new ArrayList<>();
        for (List<Message> batch = receive(); !batch.isEmpty(); batch = receive()) {
            messages.addAll(batch);
            delete(batch);
        }
        return messages;
    }

    public Map<QueueAttributeName, String> attributes() {
        return sqs.getQueueAttributes(get -> get.queueUrl(url).attributeNames(ALL))
                .attributes();
    }

    private List<Message> receive() {
        return sqs.receiveMessage(
                        receive -> receive.queueUrl(url).maxNumberOfMessages(10).messageAttributeNames("All"))
                .messages();
    }

    private void delete(List<Message> batch) {
        List<DeleteMessageBatchRequestEntry> entries = batch.stream()
                .map(message -> DeleteMessageBatchRequestEntry.builder()
                        .id(message.messageId())
                        .receiptHandle(message.receiptHandle())
                        .build())
                .toList();
        sqs.deleteMessageBatch(delete -> delete.queueUrl(url).entries(entries));
    }
}
