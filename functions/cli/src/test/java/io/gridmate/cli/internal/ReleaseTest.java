package io.gridmate.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.analysis.Release;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class ReleaseTest {
    @Test
    void theVersionIsThatOfTheBuild() throws Exception {
        Path pom = Path.of(System.getProperty("gridmate.root"), "pom.xml");

        assertThat(Files.readString(pom))
                .containsIgnoringWhitespaces(
                        "<artifactId>gridmate</artifactId><version>" + Release.VERSION + "</version>");
    }

    @Test
    void smallBoardsKeepTheRecordsOfTheFirstRelease() throws Exception {
        assertThat(digestOfRecords("generate", "--count", 20)).isEqualTo("1a825154760d83b2");
    }

    /** Stored results count as current while the version is the same, so new bytes need a new version. */
    @Test
    void theBytesOfRecordsChangeOnlyTogetherWithTheVersion() throws Exception {
        String digest = digestOfRecords("generate", "--size", 2100, "--traps", "5%");

        assertThat(Run.gridmate("--version").out().strip() + " writes " + digest)
                .isEqualTo("gridmate 2.0.0 writes 19dd8f47e0bd1773");
    }

    private static String digestOfRecords(Object... generate) throws Exception {
        String boards = Run.gridmate(generate).out();
        byte[] records = Run.withInput(boards, "analyze", "-").out().getBytes(UTF_8);
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(records), 0, 8);
    }
}
