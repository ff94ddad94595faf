package io.gridmate.acceptance;

import static io.gridmate.acceptance.Permission.onS3;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Stack;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** LocalStack enforces no policy, so this holds the calls that the proxy saw, in all the tests, against the roles. */
@Order(Integer.MAX_VALUE)
@ExtendWith(Deployed.class)
class PermissionsIT {
    private final Stack stack;

    PermissionsIT(Stack stack) {
        this.stack = stack;
    }

    /** Gives both functions work, in case this class runs alone. */
    @BeforeAll
    static void uploadAndRunAJob(Stack stack) {
        stack.boards().put("roles/board.txt", "...\n");
        stack.gridmate(
                        "job",
                        "start",
                        stack.boards().uri("roles/"),
                        "-o",
                        stack.results().uri("roles-job/"))
                .expectStatus(0);
        stack.awaitQuiet();
    }

    @ParameterizedTest
    @ValueSource(strings = {"AnalyzeFunction", "BulkFunction"})
    void theRoleAllowsEveryCallThatTheFunctionMade(String logicalId) {
        String function = stack.resource(logicalId);
        Role role = Role.of(stack, function);
        List<Permission> needed = stack.proxy().answered().stream()
                .filter(answered -> answered.call().function().equals(function))
                .flatMap(answered -> Permission.neededFor(answered).stream())
                .distinct()
                .toList();
        Set<String> actions =
                new TreeSet<>(needed.stream().map(Permission::action).toList());
        System.out.println(logicalId + " needed " + actions);

        assertThat(actions).contains("s3:GetObject", "s3:PutObject");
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
                        onS3("GetObject", stack.source().name() + "-2/board.txt"),
                        onS3("ListBucket", "unlisted")))
                .noneMatch(role::allows);
        assertThat(role.grants())
                .noneMatch(grant ->
                        grant.action().contains("*") || grant.resource().equals("*"));
    }
}
