package io.gridmate.acceptance;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.rig.Bucket;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Output;

/** The application in {@code infra/example}, deployed beside the test's own stack. */
@ExtendWith(Deployed.class)
class NestedExampleIT {
    @Test
    void itIsBuiltFromTheOneArtifactAndItsPlayerWinsAsEitherSide(Stack stack, @TempDir Path build) throws IOException {
        Path zip = Program.ROOT.resolve("functions/lambda/target/gridmate-lambda.zip");
        FileTime built = Files.getLastModifiedTime(zip);
        Program sam = stack.run("sh", "-ec", """
                cd infra/example
                sam build --build-dir "$0"
                SAM_CLI_POLL_DELAY=0.5 sam deploy --template-file "$0/template.yaml" --config-file "$PWD/samconfig.toml" --s3-bucket gridmate-code --no-resolve-s3""", build).expectStatus(0);
        assertThat(sam.out() + sam.err()).doesNotContain("mvn ");
        assertThat(Files.getLastModifiedTime(zip)).isEqualTo(built);
        assertThat(build.resolve("Gridmate/AnalyzeFunction/io/gridmate/lambda/AnalyzeHandler.class"))
                .exists();
        assertThat(build.resolve("Gridmate/BulkFunction/io/gridmate/lambda/BulkHandler.class"))
                .exists();
        Map<String, String> outputs = stack
                .client(CloudFormationClient.builder())
                .describeStacks(call -> call.stackName("gridmate-example"))
                .stacks()
                .get(0)
                .outputs()
                .stream()
                .collect(toMap(Output::outputKey, Output::outputValue));
        Bucket games = new Bucket(stack.boards().s3(), outputs.get("GamesBucket"));

        new Bucket(games.s3(), outputs.get("BoardsBucket"))
                .put("two.txt", "3 3\n...\n...\n...\n3 3\n...\n.#.\n...\n", Map.of("correlation-id", "order 7"));

        JsonNode played = Json.parse(await().atMost(Duration.ofMinutes(2))
                .until(() -> games.get("two.txt.json"), Optional::isPresent)
                .orElseThrow());
        assertThat(played.get("correlationId").asText()).isEqualTo("order 7");
        assertThat(played.findValuesAsText("won")).containsExactly("true", "true");
        // Whoever moves last wins. The ring is always walked to its end.
        assertThat(played.at("/games/0/moves").size()).isOdd();
        assertThat(played.at("/games/1/moves").size()).isEqualTo(8);
    }
}
