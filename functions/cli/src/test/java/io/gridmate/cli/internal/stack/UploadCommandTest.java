package io.gridmate.cli.internal.stack;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes wrong with an upload. The tests on the deployed stack cover one that gets its result. */
class UploadCommandTest {
    private static final String STACK = "--stack=fake";

    @AutoClose
    private final FakeStack stack = new FakeStack();

    @TempDir
    private Path folder;

    UploadCommandTest() throws IOException {}

    @BeforeEach
    void writeBoards() throws IOException {
        Files.createDirectory(folder.resolve("sub"));
        for (String name : List.of("a.txt", "sub/a.txt", ".DS_Store")) {
            Files.writeString(folder.resolve(name), "...\n");
        }
    }

    @Test
    void aFoldersFilesKeepTheirPathsAndCarryTheOptionsUnderTheStacksPrefix() {
        Run run = Run.gridmate("upload", folder, "--prefix=2026", "--trap=é", "--strict", STACK);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).isEqualTo("2026/a.txt\n2026/sub/a.txt\n");
        assertThat(stack.aws.s3().metadata("boards", "2026/a.txt"))
                .isEqualTo(Map.of("gm-trap", "%C3%A9", "gm-strict", "true"));
    }

    @Test
    void aFileThatTheStackWouldPassOverIsNamedAndNotSent() throws IOException {
        Files.writeString(folder.resolve("notes.md"), "...\n");

        Run run = Run.gridmate("upload", folder, STACK);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("notes.md was not uploaded");
        assertThat(stack.aws.s3().keys("boards")).containsExactly("a.txt", "sub/a.txt");
    }

    @Test
    void aFileThatCannotBeSentFailsAlone() {
        stack.aws.fail(Call.to("PutObject", "a.txt"), Fault.FORBIDDEN);

        Run run = Run.gridmate("upload", folder, STACK);

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("s3://boards/a.txt", "AccessDenied");
        assertThat(run.out()).isEqualTo("sub/a.txt\n");
    }

    @Test
    void waitingEndsByNamingEachFileThatHasNoResult() {
        Run run = Run.gridmate("upload", folder, "--wait", "--timeout=0", STACK);

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(" a.txt has no result yet", "sub/a.txt has no result yet");
    }

    @Test
    void theResultOfSomeoneElsesLaterUploadIsNeverPrinted() {
        stack.aws.before(call -> call.bucket().equals("results"), () -> {
            stack.aws.s3().put("boards", "a.txt", "..\n");
            storeResultOf("a.txt");
        });

        Run run = Run.gridmate("upload", folder.resolve("a.txt"), "--wait", "--timeout=20", STACK);

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("s3://boards/a.txt was replaced");
    }

    @Test
    void twoFilesWithOneKeyStopTheCommandBeforeItSendsAnything() {
        Run run = Run.gridmate("upload", folder.resolve("a.txt"), folder.resolve("sub/a.txt"), STACK);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("would get the same key");
        assertThat(stack.aws.calls(call -> true)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--timeout=5", "--prefix=s3://other/", "--game=chess"})
    void aWrongOptionIsAUsageError(String option) {
        assertThat(Run.gridmate("upload", folder, option, STACK).status()).isEqualTo(2);
        assertThat(stack.aws.calls(call -> true)).isEmpty();
    }

    @Test
    void statusRefusesAnAddressInAnotherBucket() {
        assertThat(Run.gridmate("status", "s3://other/a.txt", STACK).status()).isEqualTo(2);
    }

    private void storeResultOf(String key) {
        Map<String, String> headers = Map.of(
                "x-amz-meta-source-bucket",
                "boards",
                "x-amz-meta-source-etag",
                stack.aws.s3().etag("boards", key),
                "x-amz-meta-source-options",
                "none",
                "x-amz-meta-fingerprint",
                "any",
                "x-amz-meta-first",
                "0",
                "x-amz-meta-second",
                "1",
                "x-amz-meta-rejected",
                "0");
        stack.aws.s3().put("results", key + ".strategy.jsonl", new byte[] {'\n'}, headers);
    }
}
