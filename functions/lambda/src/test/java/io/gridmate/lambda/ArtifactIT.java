package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.analysisOf;
import static io.gridmate.lambda.Deployment.failuresIn;
import static io.gridmate.lambda.Deployment.parse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.engine.Hunter;
import io.gridmate.pipeline.fake.Call;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip that is deployed, in a fresh JVM with Lambda's collector and a small heap. */
class ArtifactIT {
    private static final Path TARGET = Path.of(System.getProperty("gridmate.root"), "functions/lambda/target");

    @TempDir
    static Path code;

    @AutoClose
    private final Deployment stack = new Deployment();

    @BeforeAll
    static void unpack() throws IOException {
        try (ZipFile zip = new ZipFile(TARGET.resolve("gridmate-lambda.zip").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory()) {
                    Files.createDirectories(code.resolve(entry.getName()).getParent());
                    Files.copy(zip.getInputStream(entry), code.resolve(entry.getName()));
                }
            }
        }
    }

    @Test
    void itCarriesOneHttpClientAndNoObjectMapper() {
        assertThat(code.resolve("lib").toFile().list())
                .anyMatch(jar -> jar.startsWith("url-connection-client"))
                .noneMatch(jar -> jar.matches("(apache|netty|httpclient|jackson-databind).*"));
    }

    @Test
    void aSnapshotStartPrimesWithoutCallingAwsAndThenUsesTheContainersCredentials() throws Exception {
        stack.aws.s3().put("role", "credentials", """
                {"AccessKeyId":"restored","SecretAccessKey":"s","Token":"t","Expiration":"2999-01-01T00:00:00Z"}""");
        stack.environment.keySet().removeAll(List.of("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"));
        stack.environment.putAll(Map.of(
                "AWS_LAMBDA_INITIALIZATION_TYPE",
                "snap-start",
                "AWS_CONTAINER_CREDENTIALS_FULL_URI",
                stack.aws.endpoint() + "/role/credentials"));
        stack.upload(WaysInTest.KEY, "...\n");

        List<JsonNode> output = run(WaysInTest.sample("sqs.json"), "-XX:TieredStopAtLevel=1");

        assertThat(output.get(0).path("jitLevel").asInt()).isEqualTo(1);
        assertThat(stack.resultOf(WaysInTest.KEY)).isEqualTo(analysisOf(WaysInTest.KEY, "...\n"));
        assertThat(stack.aws.calls(call -> !call.bucket().equals("role")))
                .allMatch(call -> call.headers().getFirst("Authorization").contains("Credential=restored/"))
                .allMatch(
                        call -> call.headers().getFirst("X-Amz-Security-Token").equals("t"))
                .extracting(Call::operation)
                .containsExactly(
                        "ChangeMessageVisibilityBatch",
                        "HeadObject",
                        "GetObject",
                        "PutObject",
                        "HeadObject",
                        "PutEvents");
    }

    @Test
    void aBoardJustUnderTheHeapsLimitIsSolvedAndOneJustOverIsToldTheLimit() throws Exception {
        JsonNode started = run(Map.of("cells", "AB")).get(0);
        assertThat(started.path("jitLevel").asInt()).isEqualTo(4);
        int side = 1;
        while (Hunter.heapNeeded(side + 1, side + 1)
                <= started.path("boardHeapBytes").asLong()) {
            side++;
        }
        stack.upload("over", (".".repeat(side + 1) + "\n").repeat(side + 1));
        stack.upload("under", (".".repeat(side) + "\n").repeat(side));

        List<JsonNode> output = run(Envelopes.queued("over", "under"));

        assertThat(failuresIn(output.get(output.size() - 1))).isEmpty();
        assertThat(stack.resultOf("over")).contains("heap-limit", "MiB");
        assertThat(parse(stack.resultOf("under")).path("freeCells").asInt()).isEqualTo(side * side);
    }

    /** The log's lines, and then the reply. */
    private List<JsonNode> run(Object event, String... jvmOptions) throws IOException, InterruptedException {
        String classPath = String.join(
                File.pathSeparator,
                code.toString(),
                code.resolve("lib") + File.separator + "*",
                TARGET.resolve("test-classes").toString());
        List<String> command = new ArrayList<>(List.of(jvmOptions));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-Xmx96m", "-Duser.home=" + code, "-cp", classPath));
        command.addAll(List.of(OneShotRuntime.class.getName(), "io.gridmate.lambda.AnalyzeHandler"));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(stack.environment);
        Process jvm = builder.start();
        try (OutputStream in = jvm.getOutputStream()) {
            in.write(Envelopes.text(event).getBytes(UTF_8));
        }
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        assertThat(jvm.waitFor()).as(output).isZero();
        return output.lines().map(Deployment::parse).toList();
    }
}
