package io.gridmate.cli.internal.results;

import static io.gridmate.cli.internal.results.Samples.coins;
import static io.gridmate.cli.internal.results.Samples.hunt;
import static io.gridmate.cli.internal.results.Samples.rejected;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.render.page.ReportWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    @TempDir
    Path folder;

    private Path page;

    @BeforeEach
    void nameThePage() {
        page = folder.resolve("page.html");
    }

    private List<String> embeddedRecords() throws IOException {
        List<String> records = new ArrayList<>();
        Matcher packed = Pattern.compile("\"(H4sI[\\w-]+)\"").matcher(Files.readString(page)); // Gzip in Base64.
        while (packed.find()) {
            var zipped = new ByteArrayInputStream(Base64.getUrlDecoder().decode(packed.group(1)));
            records.add(new String(new GZIPInputStream(zipped).readAllBytes(), StandardCharsets.UTF_8));
        }
        return records;
    }

    @Test
    void aRejectionIsContentAndNoFailure() throws IOException {
        Samples.save(folder, List.of(hunt("one", "><."), rejected("two", "ragged-row", "too short")));
        Run run = Run.gridmate("report", folder, "-o", page);
        assertThat(run.status()).isZero();
        assertThat(page).content().contains("line 3: too short");
        assertThat(embeddedRecords()).singleElement().asString().contains("\"partners\":[\"><.\"]");
    }

    @Test
    void standardInputGivesTheSamePage() throws IOException {
        Path results = Samples.save(folder, List.of(hunt("one", "><.")));
        Path piped = folder.resolve("piped.html");
        Run.gridmate("report", results, "-o", page);
        Run.withInput(Files.readString(results), "report", "-", "-o", piped);
        assertThat(piped).hasSameBinaryContentAs(page);
    }

    @Test
    void theFirstBoardsThatFitAreEmbedded() throws IOException {
        String tooLong = "A".repeat(ReportWriter.MAX_BOARD_CELLS + 1);
        Samples.save(folder, List.of(coins("long", tooLong), coins("one", "ABAB"), coins("two", "BABA")));
        Run run = Run.gridmate("report", folder, "-o", page, "--boards", 1);
        assertThat(run.err()).contains("3 listed, 1 of 3 solved boards embedded");
        assertThat(page).content().contains("\"long\"", "\"two\"");
        assertThat(embeddedRecords()).singleElement().asString().contains("\"ABAB\"");
    }

    @Test
    void aFalseRecordIsListedAsBrokenEvenIfItIsNotEmbedded() throws IOException {
        Path results = Samples.save(folder, List.of(hunt("one", "><."), coins("two", "AB")));
        Files.writeString(results, Files.readString(results).replace("\"><.\"", "\"...\""));
        Run run = Run.gridmate("report", results, "-o", page, "--boards", 0);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(results + ": line 1: ", "2 listed, 0 of 1 solved");
        assertThat(page).content().contains("\"broken\",\"" + results, "\"two\"");
    }

    @Test
    void aBoardFileIsRefusedAndTheOldPageKept() throws IOException {
        Path board = Files.writeString(folder.resolve("board.txt"), "...\n");
        Files.writeString(page, "old");
        Run run = Run.gridmate("report", board, "-o", page);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("board.txt: not a result file");
        assertThat(page).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("board.txt", "page.html");
    }

    @Test
    void aResultIsNeverTakenForThePage() throws IOException {
        Path results = Samples.save(folder, List.of(coins("one", "AB")));
        assertThat(Run.gridmate("report", "-o", results, results).status()).isEqualTo(2);
        assertThat(results).content().startsWith("{");
    }
}
