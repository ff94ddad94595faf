package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.BOARDS;
import static io.gridmate.lambda.Deployment.analysisOf;
import static io.gridmate.lambda.Deployment.parse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an object's headers and encoding do to its result. */
class ContentTest {
    @AutoClose
    private final Deployment stack = new Deployment();

    @Test
    void anObjectsOwnSymbolsReplaceTheStacksEvenWhenOnlyTheyChange() {
        stack.environment.put("TRAP_SYMBOLS", "+");
        assertThat(solve("++█\n", Map.of()).path("freeCells").asInt()).isEqualTo(1);
        assertThat(solve("++█\n", Map.of("x-amz-meta-free", "+"))
                        .path("freeCells")
                        .asInt())
                .isEqualTo(2);
        assertThat(solve("++█\n", Map.of("x-amz-meta-free", "%2B%E2%96%88"))
                        .path("freeCells")
                        .asInt())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%", "%FF", "=?UTF-8?B?4paI?="})
    void badMetadataIsARejection(String trap) {
        assertThat(solve(".\n", Map.of("x-amz-meta-trap", trap))
                        .at("/error/code")
                        .asText())
                .isEqualTo("bad-option");
    }

    @Test
    void aGzipUploadIsReadThroughAllItsMembersWhateverItsContentEncodingSays() throws IOException {
        stack.aws.s3().put(BOARDS, "k", gzip("..\n", "..\n"), Map.of("Content-Encoding", "gzip"));
        assertThat(stack.deliver("k")).isEmpty();
        assertThat(stack.resultOf("k")).isEqualTo(analysisOf("k", "..\n..\n"));
    }

    @Test
    void aCutDownloadOfAGzipIsRetriedAndNotTakenForADamagedFile() throws IOException {
        stack.aws.s3().put(BOARDS, "k", gzip("..\n..\n"), Map.of());
        stack.aws.fail(Call.to("GetObject"), Fault.CUT_BODY);
        assertThat(stack.deliver("k")).containsExactly("k");
        assertThat(stack.resultKeys()).isEmpty();
    }

    @Test
    void aHugeObjectThatStartsBadlyIsRejectedWithoutDownloadingTheRest() {
        stack.aws.s3().put(BOARDS, "k", new byte[48 << 20], Map.of());
        assertThat(stack.deliver("k")).isEmpty();
        assertThat(parse(stack.resultOf("k")).path("status").asText()).isEqualTo("rejected");
        assertThat(stack.aws.bytesSent()).isLessThan(24 << 20);
    }

    private JsonNode solve(String content, Map<String, String> headers) {
        stack.aws.s3().put(BOARDS, "k", content.getBytes(UTF_8), headers);
        assertThat(stack.deliver("k")).isEmpty();
        return parse(stack.resultOf("k"));
    }

    private static byte[] gzip(String... members) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (String member : members) {
            try (GZIPOutputStream out = new GZIPOutputStream(file)) {
                out.write(member.getBytes(UTF_8));
            }
        }
        return file.toByteArray();
    }
}
