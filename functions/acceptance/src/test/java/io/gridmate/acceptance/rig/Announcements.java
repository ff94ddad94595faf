package io.gridmate.acceptance.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.Target;
import software.amazon.awssdk.services.sqs.SqsClient;

/** A user's EventBridge rule, and the events that it has routed to a queue. */
public final class Announcements implements AutoCloseable {
    private final String rule = "test-" + UUID.randomUUID();
    private final List<JsonNode> details = new ArrayList<>();
    private final EventBridgeClient bus;
    private final MessageQueue queue;
    private final Schema schema;

    public Announcements(Stack stack, String type, String detailPattern) {
        String schema = type.toLowerCase(Locale.ROOT).replace(' ', '-') + ".schema.json";
        this.schema = SchemaRegistry.withDefaultDialect(
                        SpecificationVersion.DRAFT_2020_12, registry -> registry.schemas(Announcements::schemaAt))
                .getSchema(SchemaLocation.of("events:/" + schema));
        SqsClient sqs = stack.uploads().sqs();
        queue = new MessageQueue(
                sqs, sqs.createQueue(create -> create.queueName(rule)).queueUrl());
        bus = stack.client(EventBridgeClient.builder());
        String pattern = """
                {"source": ["gridmate"], "detail-type": ["%s"], "detail": %s}""".formatted(type, detailPattern);
        bus.putRule(put -> put.name(rule).eventPattern(pattern));
        bus.putTargets(put -> put.rule(rule)
                .targets(Target.builder().id(rule).arn(queue.arn()).build()));
    }

    public static Announcements forKeysUnder(Stack stack, String prefix) {
        return forKeysUnder(stack, "File Analyzed", prefix);
    }

    public static Announcements forKeysUnder(Stack stack, String type, String prefix) {
        return new Announcements(stack, type, """
                {"source": {"key": [{"prefix": "%s"}]}}""".formatted(prefix));
    }

    /** The {@code detail} of every event so far, each checked against its published schema. */
    public List<JsonNode> details() {
        queue.drain().forEach(event -> details.add(Json.parse(event).get("detail")));
        assertThat(details)
                .allSatisfy(detail -> assertThat(schema.validate(detail)).isEmpty());
        return List.copyOf(details);
    }

    private static String schemaAt(String address) {
        return Uncheck.get(() ->
                Files.readString(Program.ROOT.resolve("events/schemas" + address.substring(address.lastIndexOf('/')))));
    }

    @Override
    public void close() {
        bus.removeTargets(remove -> remove.rule(rule).ids(rule));
        bus.deleteRule(delete -> delete.name(rule));
    }
}
