package io.gridmate.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Stack;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.AttachedPolicy;
import software.amazon.awssdk.services.lambda.LambdaClient;

/** What a deployed function's role grants, read back from IAM. Resources may hold {@code *}. */
record Role(List<Permission> grants) {
    static Role of(Stack stack, String function) {
        String arn = stack.client(LambdaClient.builder())
                .getFunctionConfiguration(get -> get.functionName(function))
                .role();
        return new Role(documents(stack.client(IamClient.builder()), arn.substring(arn.lastIndexOf('/') + 1)).stream()
                .map(document -> Json.parse(URLDecoder.decode(document, UTF_8)))
                .flatMap(policy -> policy.get("Statement").valueStream())
                .flatMap(Role::grantsOf)
                .toList());
    }

    boolean allows(Permission wanted) {
        return grants.stream()
                .anyMatch(grant -> grant.action().equals(wanted.action())
                        && wanted.resource()
                                .matches(Pattern.quote(grant.resource()).replace("*", "\\E.*\\Q")));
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

    private static Stream<Permission> grantsOf(JsonNode statement) {
        assertThat(statement.fieldNames())
                .toIterable()
                .as("this class understands only plain grants")
                .containsOnly("Effect", "Action", "Resource");
        assertThat(statement.get("Effect").asText()).isEqualTo("Allow");
        return strings(statement.get("Action"))
                .flatMap(
                        action -> strings(statement.get("Resource")).map(resource -> new Permission(action, resource)));
    }

    private static Stream<String> strings(JsonNode oneOrMany) {
        return (oneOrMany.isArray() ? oneOrMany.valueStream() : Stream.of(oneOrMany)).map(JsonNode::asText);
    }
}
