package io.gridmate.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.pipeline.analysis.Release;
import io.gridmate.pipeline.fake.Call;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the stack's parameters do to the function. */
class SettingsTest {
    @AutoClose
    private final Deployment stack = new Deployment();

    @ParameterizedTest
    @CsvSource({
        "FREE_SYMBOLS=.x;TRAP_SYMBOLS=x,TrapSymbols",
        "'FREE_SYMBOLS=a\nb',FreeSymbols",
        "INCLUDE_KEYS=*.txt [a,IncludeKeys",
        "METADATA_PREFIX=Upper,MetadataPrefix",
        "EXCLUDE_KEYS={a,ExcludeKeys"
    })
    void aWrongParameterStopsTheFunctionFromStarting(String settings, String parameter) {
        for (String setting : settings.split(";", -1)) {
            stack.environment.put(setting.split("=", 2)[0], setting.split("=", 2)[1]);
        }
        assertThatThrownBy(stack::sandbox).hasMessageStartingWith("the parameter " + parameter);
    }

    @Test
    void litterGetsNoResultAndNoEventAndIsNeverRead() {
        String[] keys = {
            ".DS_Store", ".git/HEAD", "a/.keep", "run/_SUCCESS", "x_$folder$", "README.md", ".gridmate/memo"
        };
        List.of(keys).forEach(key -> stack.upload(key, "...\n"));
        assertThat(stack.deliver(keys)).isEmpty();
        assertThat(stack.aws.calls(Call.to("ChangeMessageVisibilityBatch").negate()))
                .isEmpty();
    }

    @Test
    void theGlobsChooseAmongKeysAndNotAmongAnArchivesEntries() throws IOException {
        stack.environment.putAll(Map.of("INCLUDE_KEYS", " *.txt  maps/** ", "EXCLUDE_KEYS", "draft-*"));
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(archive)) {
            zip.putNextEntry(new ZipEntry("draft-1.map"));
            zip.write(".\n".getBytes(UTF_8));
        }
        stack.aws.s3().put(Deployment.BOARDS, "maps/all.zip", archive.toByteArray(), Map.of());
        List.of("a.txt", "a.csv", "draft-a.txt").forEach(key -> stack.upload(key, ".\n"));

        assertThat(stack.deliver("a.txt", "a.csv", "draft-a.txt", "maps/all.zip"))
                .isEmpty();

        assertThat(stack.resultKeys()).containsExactly("a.txt.strategy.jsonl", "maps/all.zip.strategy.jsonl");
        assertThat(stack.resultOf("maps/all.zip")).contains("\"status\":\"solved\"");
        assertThat(stack.logLines().get(1).path("reason").asText()).contains("IncludeKeys");
    }

    @Test
    void theFunctionTellsItsReleaseAndUsesEveryCore() {
        JsonNode about = stack.invoke(Map.of("about", true));
        assertThat(about.path("release").asText()).isEqualTo(Release.VERSION);
        assertThat(about.path("threads").asInt()).isEqualTo(Runtime.getRuntime().availableProcessors());
    }
}
