package io.gridmate.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class ReleaseTest {
    /** Stored results count as current while the version is the same, so new bytes need a new version. */
    @Test
    void theBytesOfRecordsChangeOnlyTogetherWithTheVersion() throws Exception {
        String boards = Run.gridmate("generate", "--count", 20).out()
                + Run.gridmate("generate", "--size", 2100, "--traps", "5%").out();
        byte[] records = Run.withInput(boards, "analyze", "-").out().getBytes(UTF_8);
        String digest =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(records), 0, 8);

        assertThat(Run.gridmate("--version").out().strip() + " writes " + digest)
                .isEqualTo("gridmate 1.1.0 writes 16b6926e701bcdd4");
    }
}
