package io.gridmate.acceptance.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.Target;
import software.amazon.awssdk.services.sqs.SqsClient;

/** A user's EventBridge rule, and the events that it has routed to a queue. */
public final class Announcements implements AutoCloseable {
    private final String rule = "test-" + UUID.randomUUID();
    private final List<JsonNode> details = new ArrayList<>();
    private final EventBridgeClient bus;
    private final MessageQueue queue;

    public Announcements(Stack stack, String detailPattern) {
        SqsClient sqs = stack.uploads().sqs();
        queue = new MessageQueue(
                sqs, sqs.createQueue(create -> create.queueName(rule)).queueUrl());
        bus = stack.client(EventBridgeClient.builder());
        String pattern = """
                {"source": ["gridmate"], "detail-type": ["File Analyzed"], "detail": %s}""".formatted(detailPattern);
        bus.putRule(put -> put.name(rule).eventPattern(pattern));
        bus.putTargets(put -> put.rule(rule)
                .targets(Target.builder().id(rule).arn(queue.arn()).build()));
    }

    public static Announcements forKeysUnder(Stack stack, String prefix) {
        return new Announcements(stack, """
                {"source": {"key": [{"prefix": "%s"}]}}""".formatted(prefix));
    }

    /** The {@code detail} of every event so far. */
    public List<JsonNode> details() {
        queue.drain().forEach(event -> details.add(Json.parse(event).get("detail")));
        return List.copyOf(details);
    }

    @Override
    public void close() {
        bus.removeTargets(remove -> remove.rule(rule).ids(rule));
        bus.deleteRule(delete -> delete.name(rule));
    }
}
