package io.gridmate.acceptance;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Bucket;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.S3Object;
import software.amazon.awssdk.services.s3.paginators.ListObjectsV2Iterable;

/** What docs/operating.md says of {@code infra/localstack} and the SAM CLI. */
@Order(2)
@ExtendWith(Deployed.class)
class RigIT {
    private static final String INLINE_EVENT = "events/inline-grid.json";
    private static final String TCP_LISTENING = "0A";
    /** 127.0.0.1, ::ffff:127.0.0.1 and ::1, as the kernel's socket tables write them. */
    private static final Set<String> LOOPBACK =
            Set.of("0100007F", "0000000000000000FFFF00000100007F", "00000000000000000000000001000000");

    private final Stack stack;

    RigIT(Stack stack) {
        this.stack = stack;
    }

    @Test
    void theTemplatePassesSamsLinter() {
        assertThat(stack.run("sam", "validate", "--lint").expectStatus(0).out()).contains("is a valid SAM Template");
    }

    /** As SAM transforms it with every optional part in it, and as its own parser reads the manual's commands. */
    @Test
    void theTransformedTemplatePassesCfnLintAndTheManualsLocalInvocationsKeepTheirSettings() {
        Path python = Path.of(stack.variable("GRIDMATE_TOOLS"), "sam/bin/python");

        assertThat(stack.run(python, "functions/acceptance/src/test/resources/check_with_sam.py")
                        .expectStatus(0)
                        .out()
                        .lines())
                .containsExactly(
                        "cfn-lint: []",
                        "AnalyzeFunction events/inline-grid.json {'Architecture': 'x86_64'}",
                        "HttpFunction events/http/analyze.json {'Architecture': 'x86_64'}");
    }

    @Test
    void theEmulatorSaysInOneLineHowToRunAnEventThatNamesAnObject() {
        assertThat(Program.run(Map.of(), Program.LOCALSTACK, "invoke", "events/s3.json")
                        .expectStatus(1)
                        .err()
                        .lines())
                .singleElement()
                .asString()
                .contains("aws lambda invoke");
    }

    @Test
    void theEmulatorAnswersTheInlineEventAsTheDeployedFunctionDoes() throws IOException {
        String emulated = Program.run(Map.of(), Program.LOCALSTACK, "invoke", INLINE_EVENT)
                .expectStatus(0)
                .out();

        assertThat(Json.parse(emulated).get("status").asText()).isEqualTo("solved");
        assertThat(emulated.strip()).isEqualTo(invokeDeployed().strip());
    }

    @Test
    void nothingListensBeyondLoopback() throws IOException {
        invokeDeployed();
        Set<String> ours = new HashSet<>();
        for (ProcessHandle process : stack.processes()) {
            ours.addAll(openFiles(process));
        }
        List<String> addresses = new ArrayList<>();
        for (String table : List.of("tcp", "tcp6", "udp", "udp6")) {
            Path path = Path.of("/proc/net", table);
            for (String line : Files.exists(path) ? Files.readAllLines(path) : List.<String>of()) {
                String[] columns = line.strip().split(" +");
                boolean serves = table.startsWith("udp") || columns[3].equals(TCP_LISTENING);
                if (serves && ours.contains("socket:[" + columns[9] + "]")) {
                    addresses.add(columns[1].split(":")[0]);
                }
            }
        }

        assertThat(addresses)
                .as("LocalStack and at least one worker's Runtime API")
                .hasSizeGreaterThan(1)
                .isSubsetOf(LOOPBACK);
    }

    /**
     * By default, the services that {@code aws} would send to AWS's own address, and two that put a name before the
     * endpoint's. With {@code -Dservices=all}, every service that the tool knows.
     */
    @ParameterizedTest
    @CsvSource({"aws, localstack", "sam, sam"})
    void everyServiceOfABundledToolStaysOnLoopback(String tool, String pythonHome) {
        String services = System.getProperty("services", "sqs,emr,rds,docdb,neptune,health,s3control,stepfunctions");
        Path python = Path.of(stack.variable("GRIDMATE_TOOLS"), pythonHome, "bin/python");
        Program sweep = stack.run(python, "functions/acceptance/src/test/resources/call_services.py", tool, services);
        System.out.print(sweep.out());

        assertThat(sweep.expectStatus(0).out())
                .contains(", 0 tried to leave loopback")
                .doesNotContain("'sqs'", "'emr'", "'rds'", "'health'", "'stepfunctions'");
    }

    @Test
    void theQueuesCanBeListedWithNoEndpointGiven() {
        assertThat(stack.run("aws", "sqs", "list-queues").expectStatus(0).out()).contains("UploadQueue");
    }

    /** LocalStack's own S3 gets this wrong, which a job would meet only past 1,000 files. */
    @Test
    void pagedListingsKeepEveryKeyInOrder() {
        List<String> keys = List.of("pages/a b", "pages/a+%", "pages/z", "pages/é", "pages/棋");
        Bucket bucket = stack.output();
        keys.forEach(key -> bucket.put(key, ""));

        ListObjectsV2Iterable pages = bucket.s3()
                .listObjectsV2Paginator(list -> list.bucket(bucket.name())
                        .prefix("pages/")
                        .startAfter(keys.get(0))
                        .encodingType(EncodingType.URL)
                        .maxKeys(1));

        assertThat(pages.contents()).extracting(S3Object::key).isEqualTo(keys.subList(1, keys.size()));
    }

    /** One test for all of these, because a rig takes a while to start. */
    @Test
    void aSecondRigTakesItsOwnParametersReturnsItsCommandsStatusAndLeavesNothing(@TempDir Path scratch) {
        String command = """
                echo "${AWS_PROFILE-no profile}"
                echo oow | aws s3 cp - "s3://$BOARDS_BUCKET/a"
                aws s3api wait object-exists --bucket "$RESULTS_BUCKET" --key a.strategy.jsonl
                aws s3 cp "s3://$RESULTS_BUCKET/a.strategy.jsonl" -
                echo oow | aws s3 cp - "s3://$BOARDS_BUCKET/c"
                java -jar functions/cli/target/gridmate.jar status c
                exit 7""";

        Program second = Program.run(
                        Map.of("AWS_PROFILE", "production", "TMPDIR", scratch.toString()),
                        Program.LOCALSTACK,
                        "run",
                        "--parameter=FreeSymbols=w",
                        "--parameter=TrapSymbols=o",
                        "--parameter=IncludeKeys=a b",
                        "--parameter=SnapStart=false",
                        "--parameter=AlarmTopicArn=arn:aws:sns:us-east-1:000000000000:test",
                        "--",
                        "sh",
                        "-c",
                        command)
                .expectStatus(7);

        assertThat(second.out())
                .startsWith("no profile\n")
                .contains("\"partners\":[\"##.\"]", "\"status\":\"passed-over\"");
        assertThat(scratch).isEmptyDirectory();
    }

    private String invokeDeployed() throws IOException {
        SdkBytes event = SdkBytes.fromByteArray(Files.readAllBytes(Program.ROOT.resolve(INLINE_EVENT)));
        return stack.client(LambdaClient.builder())
                .invoke(invoke -> invoke.functionName(stack.variable("ANALYZE_FUNCTION"))
                        .qualifier("live")
                        .payload(event))
                .payload()
                .asUtf8String();
    }

    private static Set<String> openFiles(ProcessHandle process) throws IOException {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
            return descriptors.flatMap(RigIT::target).collect(toSet());
        } catch (NoSuchFileException ended) {
            return Set.of();
        }
    }

    private static Stream<String> target(Path descriptor) {
        try {
            return Stream.of(Files.readSymbolicLink(descriptor).toString());
        } catch (IOException closedMeanwhile) {
            return Stream.empty();
        }
    }
}
