package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.BOARDS;
import static io.gridmate.lambda.Deployment.RESULTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.pipeline.upload.ResultLookup;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Metadata that has an option's name, but is somebody else's. */
class ForeignMetadataTest {
    private static final String SECRET = "s3cr3t";

    @AutoClose
    private final Deployment stack = new Deployment();

    @ParameterizedTest
    @CsvSource({
        "token,s3cr3t",
        "start,s3cr3t",
        "steps,s3cr3t",
        "game,s3cr3t",
        "header,s3cr3t",
        "strict,s3cr3t",
        "walls,s3cr3t",
        "explain,s3cr3t",
        "free,s3cr3t%",
        "trap,s3cr3t%00",
        "include,[s3cr3t"
    })
    void aWrongValueIsNamedByItsKeyAndGoesNowhere(String name, String value) throws IOException {
        stack.upload("k", "..\n", Map.of(name, value));

        JsonNode reply = stack.invoke(Map.of("bucket", BOARDS, "key", "k"));

        assertThat(stack.resultOf("k")).contains("bad-option", "'" + name + "'");
        assertThat(reply.at("/source/options").asText()).isEqualTo(name);
        assertThat(reply + everythingWritten()).doesNotContain(SECRET);
        assertThat(standing()).isEqualTo("current");
    }

    @Test
    void notEvenADigestDependsOnAWrongValue() {
        for (String secret : List.of(SECRET, "another")) {
            stack.upload("k", "..\n", Map.of("token", secret, "exclude", "x".repeat(600)));
            stack.deliver("k");
        }

        assertThat(stack.events()).hasSize(2).containsOnly(stack.events().get(0));
    }

    @Test
    void aValueThatAnEarlierReleaseStoredIsNotAnnouncedAgain() throws IOException {
        stack.upload("k", "..\n", Map.of("token", SECRET));
        Map<String, String> headers = Map.of(
                "x-amz-meta-source-bucket",
                BOARDS,
                "x-amz-meta-source-etag",
                stack.aws.s3().etag(BOARDS, "k"),
                "x-amz-meta-source-options",
                "token=" + SECRET,
                "x-amz-meta-fingerprint",
                "0123");
        stack.aws
                .s3()
                .put(
                        RESULTS,
                        "k.strategy.jsonl",
                        Deployment.analysisOf("k", "..\n").getBytes(UTF_8),
                        headers);
        assertThat(standing()).isEqualTo("pending");
        stack.aws.s3().delete(BOARDS, "k");

        stack.deliver("k");

        assertThat(stack.events()).singleElement().asString().doesNotContain(SECRET);
    }

    @Test
    void aWrongValueInACallIsLeftOutOfItsError() {
        assertThatThrownBy(() -> stack.invoke(Map.of("bucket", BOARDS, "key", "k", "token", SECRET)))
                .hasMessageContaining("token")
                .hasMessageNotContaining(SECRET)
                .hasNoCause();
    }

    @Test
    void withAPrefixOnlyTheEntriesThatHaveItAreOptions() throws IOException {
        stack.environment.put("METADATA_PREFIX", "gm-");
        stack.upload("k", "...\n", Map.of("token", SECRET, "start", "0,1", "gm-start", "0,2"));

        stack.deliver("k");

        assertThat(stack.resultOf("k")).contains("\"start\":{\"row\":0,\"col\":2}");
        assertThat(stack.events().get(0).at("/source/options").asText()).isEqualTo("start=0,2");
        assertThat(everythingWritten()).doesNotContain(SECRET);
        assertThat(standing()).isEqualTo("current");
    }

    @Test
    void aPresignedUploadCarriesThePrefix() throws IOException {
        stack.environment.put("METADATA_PREFIX", "gm-");

        JsonNode reply = stack.invoke(HttpHandler::new, WaysInTest.sample("http/uploads.json"), Duration.ofMinutes(1));

        assertThat(Deployment.parse(reply.path("body").asText()).path("headers").fieldNames())
                .toIterable()
                .containsExactly("x-amz-meta-gm-trap");
    }

    private String everythingWritten() {
        return stack.resultOf("k")
                + stack.aws.s3().metadata(RESULTS, "k.strategy.jsonl")
                + stack.events()
                + stack.logLines();
    }

    private String standing() throws IOException {
        return new ResultLookup(stack.aws.objects(), stack.sandbox().settings.layout())
                .find("k")
                .status()
                .standing();
    }
}
