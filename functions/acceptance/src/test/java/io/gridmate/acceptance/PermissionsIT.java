package io.gridmate.acceptance;

import static io.gridmate.acceptance.rig.Permission.onS3;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Permission;
import io.gridmate.acceptance.rig.Role;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.DescribeStateMachineResponse;

/** LocalStack enforces no policy, so this reads the roles. {@link Deployed} holds the calls of all tests against them. */
@ExtendWith(Deployed.class)
class PermissionsIT {
    private final Stack stack;

    PermissionsIT(Stack stack) {
        this.stack = stack;
    }

    /** Gives every function work. */
    @BeforeAll
    static void uploadAndRunAJob(Stack stack) throws IOException, InterruptedException {
        JsonNode signed = Json.parse(send(request(stack.variable("API_URL") + "uploads")
                .POST(BodyPublishers.ofString("{\"key\":\"roles/board.txt\"}"))));
        HttpRequest.Builder upload = request(signed.get("url").asText()).PUT(BodyPublishers.ofString("...\n"));
        signed.get("headers").forEachEntry((name, value) -> upload.header(name, value.asText()));
        send(upload);
        stack.gridmate(
                        "job",
                        "start",
                        stack.boards().uri("roles/"),
                        "-o",
                        stack.results().uri("roles-job/"))
                .expectStatus(0);
        stack.awaitQuiet();
        JsonNode current = Json.parse(send(request(stack.variable("API_URL") + "results/roles/board.txt")));
        send(request(current.get("url").asText()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"AnalyzeFunction", "BulkFunction", "HttpFunction"})
    void theRoleAllowsEveryCallThatTheFunctionMade(String logicalId) {
        Role role = Role.of(stack, stack.resource(logicalId));
        List<Permission> needed = Permission.neededBy(stack, logicalId);
        Set<String> actions =
                new TreeSet<>(needed.stream().map(Permission::action).toList());
        System.out.println(logicalId + " needed " + actions);

        assertThat(actions).contains("s3:GetObject", "s3:PutObject", "kms:Decrypt", "kms:GenerateDataKey");
        assertThat(needed).filteredOn(permission -> !role.allows(permission)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"AnalyzeFunction", "BulkFunction"})
    void theRoleCannotChangeBoardsOrReachOtherBuckets(String logicalId) {
        Role role = Role.of(stack, stack.resource(logicalId));

        assertThat(List.of(
                        onS3("PutObject", stack.boards().name() + "/board.txt"),
                        onS3("DeleteObject", stack.boards().name() + "/board.txt"),
                        onS3("PutObject", stack.source().name() + "/board.txt"),
                        onS3("DeleteObject", stack.source().name() + "/board.txt.strategy.jsonl"),
                        onS3("DeleteObject", stack.output().name() + "/board.txt"),
                        onS3("DeleteObject", stack.results().name() + "/summary.csv"),
                        new Permission("kms:Decrypt", Stack.KEY + "-2"),
                        onS3("GetObject", stack.source().name() + "-2/board.txt"),
                        onS3("ListBucket", "unlisted")))
                .noneMatch(role::allows);
        assertNoWildcards(role);
    }

    @Test
    void theHttpRoleCanSignOnlyForUploadsAndForReadingResults() {
        Role role = Role.of(stack, stack.resource("HttpFunction"));

        assertThat(List.of(
                        onS3("PutObject", stack.boards().name() + "/_buckets/other/board.txt"),
                        onS3("DeleteObject", stack.boards().name() + "/board.txt"),
                        onS3("PutObject", stack.results().name() + "/board.txt.strategy.jsonl"),
                        onS3("GetObject", stack.source().name() + "/board.txt")))
                .noneMatch(role::allows);
        assertNoWildcards(role);
    }

    /** LocalStack's Step Functions does not pass through the proxy, so the needs are read off the definition. */
    @Test
    void theStateMachinesRoleAllowsWhatItsDefinitionDoesAndNothingOutsideTheJobsFolder() {
        DescribeStateMachineResponse machine = stack.client(SfnClient.builder())
                .describeStateMachine(call -> call.stateMachineArn(stack.variable("BULK_STATE_MACHINE_ARN")));
        Role role = Role.withArn(stack, machine.roleArn());
        List<Permission> needed = StateMachineNeeds.of(machine.stateMachineArn(), Json.parse(machine.definition()));

        assertThat(needed)
                .extracting(Permission::action)
                .contains(
                        "lambda:InvokeFunction",
                        "s3:PutObject",
                        "states:StartExecution",
                        "kms:Encrypt",
                        "events:PutEvents");
        assertThat(needed).filteredOn(permission -> !role.allows(permission)).isEmpty();
        assertThat(List.of(
                        onS3("PutObject", stack.results().name() + "/board.txt.strategy.jsonl"),
                        onS3("GetObject", stack.boards().name() + "/board.txt")))
                .noneMatch(role::allows);
        assertNoWildcards(role);
    }

    /** Lambda polls the queue and files failed invocations with the function's role, unseen by the proxy. */
    @Test
    void theAnalyzeRoleAllowsWhatLambdaDoesOnItsBehalf() {
        String uploads = stack.uploads().arn();

        assertThat(List.of(
                        new Permission("sqs:ReceiveMessage", uploads),
                        new Permission("sqs:DeleteMessage", uploads),
                        new Permission("sqs:GetQueueAttributes", uploads),
                        new Permission("sqs:SendMessage", uploads),
                        Permission.onKey("Decrypt"),
                        Permission.onKey("GenerateDataKey")))
                .allMatch(Role.of(stack, stack.resource("AnalyzeFunction"))::allows);
    }

    @ParameterizedTest
    @ValueSource(strings = {"AnalyzeFunction", "BulkFunction", "HttpFunction"})
    void theRoleAllowsWhatAVpcTracingAndAnEncryptedLogNeed(String logicalId) {
        Role role = Role.of(stack, stack.resource(logicalId));

        assertThat(List.of(
                        "ec2:CreateNetworkInterface",
                        "ec2:DescribeNetworkInterfaces",
                        "ec2:DescribeSubnets",
                        "ec2:DeleteNetworkInterface",
                        "ec2:AssignPrivateIpAddresses",
                        "ec2:UnassignPrivateIpAddresses",
                        "xray:PutTraceSegments",
                        "xray:PutTelemetryRecords"))
                .allMatch(action -> role.allows(new Permission(action, "any")));
        assertThat(role.throughLogs())
                .contains(
                        Permission.onKey("Encrypt"),
                        Permission.onKey("ReEncryptFrom"),
                        Permission.onKey("DescribeKey"));
    }

    private static HttpRequest.Builder request(String url) {
        return HttpRequest.newBuilder(URI.create(url)).version(HttpClient.Version.HTTP_1_1);
    }

    private static String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = HttpClient.newHttpClient().send(request.build(), BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response.body();
    }

    /** The network interfaces of a VPC and the traces can be granted only on every resource. */
    private static void assertNoWildcards(Role role) {
        assertThat(role.grants())
                .noneMatch(grant -> grant.action().contains("*")
                        || (grant.resource().equals("*") && !grant.action().matches("(ec2|xray):.*")));
    }
}
