package io.gridmate.acceptance;

import static io.gridmate.acceptance.rig.Permission.onKey;
import static io.gridmate.acceptance.rig.Permission.onS3;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.rig.Permission;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The permissions that a state machine's definition calls for, by AWS's guide "IAM policies for using Distributed Map
 * states". An integration that this class does not know fails the test.
 */
final class StateMachineNeeds {
    private static final Pattern FORMAT = Pattern.compile("States\\.Format\\('([^']*)'.*");
    /** What Plan replies with. Jobs on the stack show that the map finds it there. */
    private static final String SHARD_INDEX = "_buckets/_jobs/job/shards.json";

    private StateMachineNeeds() {}

    static List<Permission> of(String arn, JsonNode definition) {
        List<Permission> needed = new ArrayList<>();
        for (JsonNode state : definition.get("States")) {
            for (JsonNode caller : List.of(state, state.path("ItemReader"), state.path("ResultWriter"))) {
                if (caller.has("Resource")) {
                    needed.addAll(forIntegration(caller.get("Resource").asText(), caller.get("Parameters")));
                }
            }
            if (state.has("ItemProcessor")) {
                String executions = arn.replace(":stateMachine:", ":execution:");
                needed.add(new Permission("states:StartExecution", arn));
                needed.add(new Permission("states:DescribeExecution", executions + ":job"));
                needed.add(new Permission(
                        "states:RedriveExecution",
                        executions + "/" + state.get("Label").asText() + ":shard"));
                needed.addAll(of(arn, state.get("ItemProcessor")));
            }
        }
        return needed;
    }

    private static List<Permission> forIntegration(String resource, JsonNode parameters) {
        return switch (resource.replace("arn:aws:states:::", "")) {
            case "lambda:invoke" ->
                List.of(new Permission(
                        "lambda:InvokeFunction", parameters.get("FunctionName").asText()));
            case "events:putEvents" ->
                List.of(new Permission(
                        "events:PutEvents",
                        "arn:aws:events:us-east-1:000000000000:event-bus/"
                                + parameters.at("/Entries/0/EventBusName").asText()));
            case "s3:getObject" -> List.of(onS3("GetObject", object(parameters, "Key.$")), onKey("Decrypt"));
            case "aws-sdk:s3:putObject" ->
                List.of(onS3("PutObject", object(parameters, "Key.$")), onKey("GenerateDataKey"));
            case "s3:putObject" -> {
                String manifest = object(parameters, "Prefix.$") + "/run/manifest.json";
                yield List.of(
                        onS3("PutObject", manifest),
                        onS3("GetObject", manifest),
                        onS3("ListMultipartUploadParts", manifest),
                        onS3("AbortMultipartUpload", manifest),
                        onKey("Decrypt"),
                        onKey("Encrypt"),
                        onKey("GenerateDataKey"));
            }
            default -> throw new AssertionError("which permissions does this integration need? " + resource);
        };
    }

    private static String object(JsonNode parameters, String field) {
        String expression = parameters.get(field).asText();
        Matcher format = FORMAT.matcher(expression);
        String key = format.matches() ? format.group(1) : expression.replace("$.shardIndex", SHARD_INDEX);
        return parameters.get("Bucket").asText() + "/" + key;
    }
}
