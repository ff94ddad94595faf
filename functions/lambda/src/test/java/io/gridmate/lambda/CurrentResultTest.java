package io.gridmate.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.upload.ResultLookup;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What a reader outside the function can tell about a result. */
class CurrentResultTest {
    private static final String BOARD = "010\n000\n";
    private static final String RESULT = "k.strategy.jsonl";

    @AutoClose
    private final Deployment stack = new Deployment();

    private final ResultLookup lookup = new ResultLookup(
            stack.aws.objects(),
            new UploadLayout(
                    Deployment.BOARDS,
                    Deployment.RESULTS,
                    Options.defaults().with(Option.EXCLUDE, "*.skip"),
                    MetadataOptions.NO_PREFIX));

    @Test
    void theSameBytesWithOtherOptionsArePendingUntilRedoneAndGetADifferentEvent() throws IOException {
        stack.upload("k", BOARD, Map.of("free", "0", "owner", "someone"));
        assertThat(standing()).isEqualTo("pending");
        stack.deliver("k");
        assertThat(lookup.find("k").counts()).hasValue(new Counts(1, 0, 0));

        stack.upload("k", BOARD, Map.of("strict", "true", "free", "1"));
        assertThat(lookup.find("k").reason()).isEqualTo("its result is for other content or options");
        stack.deliver("k");

        assertThat(standing()).isEqualTo("current");
        assertThat(stack.aws.s3().metadata(Deployment.RESULTS, RESULT))
                .containsEntry("source-options", "free=1&strict=true");
        assertThat(stack.events())
                .extracting(event -> event.at("/source/options").asText())
                .containsExactly("free=0", "free=1&strict=true");
    }

    @Test
    void optionsTooLongForMetadataAreComparedByTheirDigest() throws IOException {
        stack.upload("k", BOARD, Map.of("exclude", "x".repeat(1900)));
        stack.deliver("k");
        assertThat(standing()).isEqualTo("current");
        assertThat(stack.aws.s3().metadata(Deployment.RESULTS, RESULT).toString())
                .hasSizeLessThan(400);
        stack.upload("k", BOARD, Map.of("exclude", "x".repeat(1899)));
        assertThat(standing()).isEqualTo("pending");
    }

    @Test
    void aResultMadeWithADirectCallsOptionsDoesNotPassForTheObjectsOwn() throws IOException {
        stack.upload("k", BOARD);
        stack.invoke(Map.of("bucket", Deployment.BOARDS, "key", "k", "free", "1"));
        assertThat(stack.resultOf("k")).contains("\"freeCells\":1");
        assertThat(standing()).isEqualTo("pending");
        stack.deliver("k");
        assertThat(standing()).isEqualTo("current");
    }

    @Test
    void aKeyWithoutAResultSaysWhy() throws IOException {
        assertThat(standing()).isEqualTo("missing");
        assertThat(lookup.find("a.skip").status().standing()).isEqualTo("passed-over");
        assertThat(lookup.find("_buckets/a").status().standing()).isEqualTo("refused");
    }

    @Test
    void aResultOfTheFirstReleaseIsPendingUntilItsKeyIsLookedAtAgainAndThenRedone() throws IOException {
        stack.upload("k", ".\n", Map.of("free", "."));
        storeAsTheFirstReleaseDid();
        assertThat(standing()).isEqualTo("pending");

        assertThat(stack.invoke(Map.of("bucket", Deployment.BOARDS, "key", "k"))
                        .path("status")
                        .asText())
                .isEqualTo("analyzed");
        assertThat(stack.aws.s3().metadata(Deployment.RESULTS, RESULT)).containsEntry("source-options", "free=.");
    }

    @Test
    void aResultOfTheFirstReleaseOutlivesItsSource() {
        stack.upload("k", ".\n");
        storeAsTheFirstReleaseDid();
        stack.aws.s3().delete(Deployment.BOARDS, "k");
        assertThat(stack.deliver("k")).isEmpty();
        assertThat(stack.resultKeys()).containsExactly(RESULT);
        assertThat(stack.events().get(0).at("/counts/first").asInt()).isEqualTo(1);
    }

    private void storeAsTheFirstReleaseDid() {
        Map<String, String> headers = Map.of(
                "x-amz-meta-source-bucket",
                Deployment.BOARDS,
                "x-amz-meta-source-etag",
                stack.aws.s3().etag(Deployment.BOARDS, "k"),
                "x-amz-meta-fingerprint",
                "0123456789abcdef0123456789abcdef");
        stack.aws
                .s3()
                .put(
                        Deployment.RESULTS,
                        RESULT,
                        Deployment.analysisOf("k", ".\n").getBytes(UTF_8),
                        headers);
    }

    private String standing() throws IOException {
        return lookup.find("k").status().standing();
    }
}
