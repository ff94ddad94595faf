package io.gridmate.cli.internal.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Main;
import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the command fails to start, and how it stops. The acceptance module tests the running server. */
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

    @Test
    @Timeout(60)
    void aServerThatIsStoppedDuringAnUploadLeavesNoFile(@TempDir Path temporary) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process server = new ProcessBuilder(
                        java,
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        classes,
                        Main.class.getName(),
                        "serve",
                        "--port=0")
                .start();
        try (Socket client = new Socket(
                "127.0.0.1", URI.create(server.inputReader().readLine()).getPort())) {
            String head = "POST /analyze HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 1000000\r\n\r\n";
            client.getOutputStream().write((head + ".".repeat(200_000)).getBytes(StandardCharsets.US_ASCII));
            while (temporary.toFile().list().length == 0) {
                Thread.sleep(20);
            }

            server.destroy();
            server.waitFor();

            assertThat(temporary).isEmptyDirectory();
        } finally {
            server.destroyForcibly();
        }
    }
}
