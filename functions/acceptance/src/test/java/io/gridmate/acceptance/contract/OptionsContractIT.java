package io.gridmate.acceptance.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Stack;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;

/** Each option of the table gives the same records through every way in. */
@Order(4)
@ExtendWith(Deployed.class)
class OptionsContractIT {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** A value for an option, and a file whose records it changes. */
    private record Example(String value, String name, byte[] content) {
        Example(String value, String name, String content) {
            this(value, name, content.getBytes(UTF_8));
        }
    }

    private static List<String> jobs;

    private final Stack stack;

    OptionsContractIT(Stack stack) {
        this.stack = stack;
    }

    /** The compiler asks for an example of each new option. */
    private static Example exampleOf(Option option) {
        return switch (option) {
            case FREE -> new Example("é ", "board.json", "{\"grid\":[\"é é\",\"é.é\"]}");
            case TRAP -> new Example("+%", "board.json", "{\"grid\":[\".+.\",\"..%\"]}");
            case GAME -> new Example("hunter", "board.json", "{\"cells\":\"AB\"}");
            case HEADER -> new Example("yes", "board.txt", "...\n...\n");
            case BLANK_LINES -> new Example("ignore", "board.txt", "...\n...\n\n...\n...\n");
            case STRICT -> new Example("true", "board.json", "{\"grid\":[\"...\"],\"steps\":17}");
            case INCLUDE -> new Example("a *", "boards.zip", zipOf("a board.txt", "b.txt"));
            case EXCLUDE -> new Example("b.*", "boards.zip", zipOf("a board.txt", "b.txt"));
            case STEPS -> new Example("0,1;2,1", "board.json", "{\"grid\":[\"...\",\"...\",\"...\"]}");
            case TOKEN -> new Example("K", "board.json", "{\"grid\":[\"...\",\".K.\"]}");
            case WALLS -> new Example("true", "maze.txt", "+--+--+\n|     |\n+  +--+\n|     |\n+--+--+\n");
            case EXPLAIN -> new Example("true", "board.json", "{\"grid\":[\"...\",\".#.\"]}");
            case START -> new Example("1,1", "board.json", "{\"grid\":[\"...\",\"...\",\"...\"]}");
        };
    }

    /** Starts them all now, so that they run side by side. */
    @BeforeAll
    static void uploadEachExampleAndStartItsJob(Stack stack) {
        SfnClient stepFunctions = stack.client(SfnClient.builder());
        jobs = List.of(Option.values()).stream()
                .map(option -> {
                    Example example = exampleOf(option);
                    String encoded = URLEncoder.encode(example.value(), UTF_8).replace("+", "%20");
                    stack.boards()
                            .s3()
                            .putObject(
                                    put -> put.bucket(stack.boards().name())
                                            .key(folder(option) + example.name())
                                            .metadata(Map.of(option.key(), encoded)),
                                    RequestBody.fromBytes(example.content()));
                    stack.source()
                            .s3()
                            .putObject(
                                    put -> put.bucket(stack.source().name()).key(folder(option) + jobFile(option)),
                                    RequestBody.fromBytes(example.content()));
                    ObjectNode input = withOption(JsonNodeFactory.instance.objectNode(), option)
                            .put("input", stack.source().uri(folder(option)))
                            .put("output", stack.output().uri(folder(option)));
                    return stepFunctions
                            .startExecution(start -> start.stateMachineArn(stack.variable("BULK_STATE_MACHINE_ARN"))
                                    .input(input.toString()))
                            .executionArn();
                })
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void asAFlag(Option option, @TempDir Path folder) throws IOException {
        Example example = exampleOf(option);
        Path file = Files.write(folder.resolve(example.name()), example.content());
        String flag = "--" + option.key() + (option.kind() == Option.Kind.SWITCH ? "" : "=" + example.value());

        assertThat(Commands.gridmate("analyze", flag, file).out())
                .isEqualTo(fromJava(option, example.name(), example.content()))
                .isNotEqualTo(Commands.gridmate("analyze", file).out());
    }

    @ParameterizedTest
    @EnumSource
    void asAnUploadsMetadata(Option option) throws IOException {
        Example example = exampleOf(option);
        String key = folder(option) + example.name();

        String result = await().atMost(PATIENCE)
                .until(() -> stack.results().get(key + Result.FILE_SUFFIX), Optional::isPresent)
                .orElseThrow();

        assertThat(result).isEqualTo(fromJava(option, key, example.content()));
    }

    @ParameterizedTest
    @EnumSource
    void asAFieldOfAJob(Option option) throws IOException {
        SfnClient stepFunctions = stack.client(SfnClient.builder());
        await().atMost(PATIENCE)
                .until(() -> stepFunctions
                                .describeExecution(job -> job.executionArn(jobs.get(option.ordinal())))
                                .status()
                        != ExecutionStatus.RUNNING);

        assertThat(stack.output().get(folder(option) + "results/" + jobFile(option) + Result.FILE_SUFFIX))
                .contains(fromJava(option, jobFile(option), exampleOf(option).content()));
    }

    /** A direct invocation holds a JSON board. An option for other kinds of file must pass without a complaint. */
    @ParameterizedTest
    @EnumSource
    void asAFieldOfADirectInvocation(Option option) throws IOException {
        Example example = exampleOf(option);
        String board = example.name().endsWith(".json") ? new String(example.content(), UTF_8) : "{\"grid\":[\"...\"]}";
        String request = withOption((ObjectNode) Json.parse(board), option).toString();

        SdkBytes reply = stack.client(LambdaClient.builder())
                .invoke(call ->
                        call.functionName(stack.variable("ANALYZE_FUNCTION")).payload(SdkBytes.fromUtf8String(request)))
                .payload();

        assertThat(reply.asUtf8String().strip())
                .isEqualTo(fromJava(option, "inline", board.getBytes(UTF_8)).strip());
    }

    private static String fromJava(Option option, String source, byte[] content) throws IOException {
        ByteArrayOutputStream records = new ByteArrayOutputStream();
        new Analyzer(Options.defaults().with(option, exampleOf(option).value()))
                .analyze(source, new ByteArrayInputStream(content), records);
        return records.toString(UTF_8);
    }

    private static ObjectNode withOption(ObjectNode request, Option option) {
        return option.kind() == Option.Kind.SWITCH
                ? request.put(option.key(), true)
                : request.put(option.key(), exampleOf(option).value());
    }

    private static String folder(Option option) {
        return "options/" + option.key() + "/";
    }

    /** A job's globs choose among the prefix's files as well as an archive's entries, so the name must pass them. */
    private static String jobFile(Option option) {
        return "a " + exampleOf(option).name();
    }

    private static byte[] zipOf(String... names) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write("..\n.#\n".getBytes(UTF_8));
            }
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
        return bytes.toByteArray();
    }
}
