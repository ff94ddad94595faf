package io.gridmate.acceptance.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.AttachedPolicy;
import software.amazon.awssdk.services.lambda.LambdaClient;

/** What a deployed role grants and denies, read back from IAM. Resources may hold {@code *}. */
public record Role(List<Permission> grants, List<Permission> denials, List<Permission> throughLogs) {
    public static Role of(Stack stack, String function) {
        return withArn(
                stack,
                stack.client(LambdaClient.builder())
                        .getFunctionConfiguration(get -> get.functionName(function))
                        .role());
    }

    public static Role withArn(Stack stack, String arn) {
        List<JsonNode> statements =
                documents(stack.client(IamClient.builder()), arn.substring(arn.lastIndexOf('/') + 1)).stream()
                        .map(document -> Json.parse(URLDecoder.decode(document, UTF_8)))
                        .flatMap(policy -> policy.get("Statement").valueStream())
                        .toList();
        Map<Boolean, List<JsonNode>> onlyThroughLogs = statements.stream()
                .collect(partitioningBy(statement -> statement
                        .at("/Condition/StringEquals/kms:ViaService")
                        .asText()
                        .equals("logs.us-east-1.amazonaws.com")));
        onlyThroughLogs.get(true).forEach(statement -> ((ObjectNode) statement).remove("Condition"));
        return new Role(
                withEffect("Allow", onlyThroughLogs.get(false)),
                withEffect("Deny", statements),
                withEffect("Allow", onlyThroughLogs.get(true)));
    }

    public boolean allows(Permission wanted) {
        return covers(grants, wanted) && !covers(denials, wanted);
    }

    private static boolean covers(List<Permission> rules, Permission wanted) {
        return rules.stream()
                .anyMatch(rule -> rule.action().equals(wanted.action())
                        && wanted.resource()
                                .matches(Pattern.quote(rule.resource()).replace("*", "\\E.*\\Q")));
    }

    private static List<String> documents(IamClient iam, String role) {
        List<String> documents = new ArrayList<>();
        for (String name : iam.listRolePolicies(list -> list.roleName(role)).policyNames()) {
            documents.add(iam.getRolePolicy(get -> get.roleName(role).policyName(name))
                    .policyDocument());
        }
        for (AttachedPolicy policy :
                iam.listAttachedRolePolicies(list -> list.roleName(role)).attachedPolicies()) {
            documents.add(iam.getPolicyVersion(
                            get -> get.policyArn(policy.policyArn()).versionId("v1"))
                    .policyVersion()
                    .document());
        }
        return documents;
    }

    private static List<Permission> withEffect(String effect, List<JsonNode> statements) {
        return statements.stream()
                .filter(statement -> statement.get("Effect").asText().equals(effect))
                .flatMap(Role::permissionsIn)
                .toList();
    }

    private static Stream<Permission> permissionsIn(JsonNode statement) {
        assertThat(statement.fieldNames())
                .toIterable()
                .as("this class understands only plain statements")
                .containsOnly("Effect", "Action", "Resource");
        return strings(statement.get("Action"))
                .flatMap(
                        action -> strings(statement.get("Resource")).map(resource -> new Permission(action, resource)));
    }

    private static Stream<String> strings(JsonNode oneOrMany) {
        return (oneOrMany.isArray() ? oneOrMany.valueStream() : Stream.of(oneOrMany)).map(JsonNode::asText);
    }
}
