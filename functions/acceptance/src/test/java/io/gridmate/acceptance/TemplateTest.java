package io.gridmate.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** What the template and the state machine promise, where LocalStack cannot show it. */
class TemplateTest {
    /** The create-only properties in CloudFormation's schemas. A change to one replaces the resource. */
    private static final Map<String, List<String>> REPLACING = Map.ofEntries(
            Map.entry("AWS::S3::Bucket", List.of("BucketName", "BucketNamePrefix", "BucketNamespace")),
            Map.entry("AWS::S3::BucketPolicy", List.of("Bucket")),
            Map.entry("AWS::SQS::Queue", List.of("QueueName", "FifoQueue")),
            Map.entry("AWS::SQS::QueuePolicy", List.of()),
            Map.entry("AWS::Logs::LogGroup", List.of("LogGroupName")),
            Map.entry("AWS::IAM::Role", List.of("RoleName", "Path")),
            Map.entry("AWS::IAM::Policy", List.of()),
            Map.entry("AWS::IAM::ManagedPolicy", List.of("ManagedPolicyName", "Description", "Path")),
            Map.entry("AWS::Events::Rule", List.of("Name", "EventBusName")),
            Map.entry("AWS::CloudWatch::Dashboard", List.of("DashboardName")),
            Map.entry("AWS::CloudWatch::Alarm", List.of("AlarmName")),
            Map.entry("AWS::Serverless::Function", List.of("FunctionName", "PackageType", "TenancyConfig")),
            Map.entry("AWS::Serverless::StateMachine", List.of("Name", "Type")));

    private final JsonNode template = read("template.yaml");

    TemplateTest() throws IOException {}

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void anUpdateReplacesAndDeletesNoResource(String release) throws IOException {
        JsonNode released = released(release);
        assertThat(released.get("Resources").size()).isGreaterThan(10);
        released.get("Resources").forEachEntry((id, before) -> {
            JsonNode after = template.get("Resources").path(id);
            for (String attribute : List.of("Type", "Condition", "DeletionPolicy", "UpdateReplacePolicy")) {
                assertThat(after.path(attribute)).as("%s %s", id, attribute).isEqualTo(before.path(attribute));
            }
            for (String property : REPLACING.get(before.get("Type").asText())) {
                assertThat(after.at("/Properties/" + property))
                        .as("%s %s", id, property)
                        .isEqualTo(before.at("/Properties/" + property));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void releasedParametersAndOutputsKeepTheirMeaningAndNewParametersHaveDefaults(String release) throws IOException {
        JsonNode released = released(release);
        for (String section : List.of("Parameters", "Outputs")) {
            released.get(section)
                    .forEachEntry((name, before) -> assertThat(
                                    withoutDescription(template.get(section).get(name)))
                            .as(name)
                            .isEqualTo(withoutDescription(before)));
        }
        assertThat(template.get("Parameters")).allMatch(parameter -> parameter.has("Default"));
    }

    /** Otherwise a new value would reach only the unpublished function, which nothing calls. */
    @Test
    void everyParameterThatTheFunctionsShareForcesANewVersion() {
        String globals = template.get("Globals").toString();
        List<String> shared = template.get("Parameters").properties().stream()
                .map(Map.Entry::getKey)
                .filter(name -> globals.contains("{\"!Ref\":\"" + name + "\"}") || globals.contains("Has" + name))
                .toList();

        assertThat(shared).contains("SnapStart", "ExcludeKeys", "Tracing", "VpcSubnetIds");
        assertThat(template.get("Resources").findParents("Handler"))
                .isNotEmpty()
                .allSatisfy(function -> assertThat(
                                function.get("VersionDescription").toString())
                        .contains(shared));
    }

    @ParameterizedTest
    @CsvSource({
        "Lambda.SnapStartNotReadyException, 15",
        "Lambda.ResourceConflictException, 15",
        "Lambda.TooManyRequestsException, 120"
    })
    void everyStepOfAJobWaitsOutAFunctionThatCannotBeInvokedYet(String error, int minutes) throws IOException {
        List<JsonNode> steps = Json.parse(text("infra/bulk.asl.json")).findParents("OutputPath").stream()
                .filter(state -> state.path("Resource").asText().endsWith("lambda:invoke"))
                .toList();

        assertThat(steps).hasSize(3).allSatisfy(step -> {
            JsonNode retrier = step.get("Retry")
                    .valueStream()
                    .filter(each -> each.get("ErrorEquals").toString().matches(".*\"(States.ALL|" + error + ")\".*"))
                    .findFirst()
                    .orElseThrow();
            assertThat(meanSecondsOfPatience(retrier)).isGreaterThanOrEqualTo(minutes * 60.0);
        });
    }

    @Test
    void theDashboardIsJsonAndShowsOnlyMetricsThatTheFunctionsPublish() throws IOException {
        JsonNode body = Json.parse(template.at("/Resources/StackDashboard/Properties/DashboardBody/!Sub")
                .asText());
        List<String> ours = body.findValues("metrics").stream()
                .flatMap(JsonNode::valueStream)
                .filter(metric -> metric.get(0).asText().equals("Gridmate"))
                .map(metric -> "`" + metric.get(1).asText() + "`")
                .toList();

        assertThat(ours).isNotEmpty();
        assertThat(text("docs/operating.md")).contains(ours);
    }

    @Test
    void everyRoleTakesThePermissionsBoundary() {
        assertThat(template.get("Resources").findParents("AssumeRolePolicyDocument"))
                .hasSize(4)
                .allMatch(role -> role.path("PermissionsBoundary").toString().contains("PermissionsBoundaryArn"));
        assertThat(template.get("Resources").findParents("Handler")).allMatch(function -> function.has("Role"));
    }

    @Test
    void theManualListsEveryParameterAndOutput() throws IOException {
        for (String section : List.of("Parameters", "Outputs")) {
            assertThat(text("docs/operating.md"))
                    .contains(template.get(section).properties().stream()
                            .map(entry -> "`" + entry.getKey() + "`")
                            .toList());
        }
    }

    private static double meanSecondsOfPatience(JsonNode retrier) {
        double total = 0;
        double pause = retrier.path("IntervalSeconds").asDouble(1);
        for (int attempt = 0; attempt < retrier.path("MaxAttempts").asInt(3); attempt++) {
            total += Math.min(pause, retrier.path("MaxDelaySeconds").asDouble(pause));
            pause *= retrier.path("BackoffRate").asDouble(2);
        }
        return retrier.path("JitterStrategy").asText().equals("FULL") ? total / 2 : total;
    }

    private static JsonNode released(String release) throws IOException {
        return read("functions/acceptance/src/test/resources/release-" + release + "/template.yaml");
    }

    private static JsonNode withoutDescription(JsonNode entry) {
        return entry.<ObjectNode>deepCopy().without("Description");
    }

    private static String text(String path) throws IOException {
        return Files.readString(Program.ROOT.resolve(path));
    }

    private static JsonNode read(String path) throws IOException {
        try (Reader yaml = Files.newBufferedReader(Program.ROOT.resolve(path))) {
            return toJson(new Yaml().compose(yaml));
        }
    }

    /** A tag such as {@code !Ref} becomes an object with that one field. */
    private static JsonNode toJson(Node node) {
        JsonNodeFactory json = JsonNodeFactory.instance;
        JsonNode value = switch (node.getNodeId()) {
            case mapping -> {
                ObjectNode object = json.objectNode();
                ((MappingNode) node)
                        .getValue()
                        .forEach(pair -> object.set(toJson(pair.getKeyNode()).asText(), toJson(pair.getValueNode())));
                yield object;
            }
            case sequence -> {
                ArrayNode array = json.arrayNode();
                ((SequenceNode) node).getValue().forEach(item -> array.add(toJson(item)));
                yield array;
            }
            default -> json.textNode(((ScalarNode) node).getValue());
        };
        String tag = node.getTag().getValue();
        return tag.startsWith("!") ? json.objectNode().set(tag, value) : value;
    }
}
