package io.gridmate.cli.internal.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the command fails to start. The acceptance module tests the running server. */
class ServeCommandTest {
    @ParameterizedTest
    @ValueSource(strings = {"--port=-1", "--port=65536", "--timeout=0"})
    void aNumberOutOfRangeIsWrongUsage(String flag) {
        Run run = Run.gridmate("serve", flag);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(flag.substring(0, flag.indexOf('=')));
    }

    @Test
    void aPortThatIsTakenIsNamedWithTheWayOut() throws IOException {
        try (LocalServer first = new LocalServer(0, Duration.ofSeconds(30), System.err)) {
            Run run = Run.gridmate("serve", "--port", first.url().getPort());

            assertThat(run.status()).isEqualTo(3);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("port " + first.url().getPort(), "choose another with --port");
        }
    }
}
