package io.gridmate.acceptance.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Program;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** The built {@code gridmate serve} on a free port, with 256 MB of heap. It ends if it ever runs out of them. */
final class ServeProcess implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("gridmate-serve");
    private final Path errors = Files.createTempFile("gridmate-serve", ".err");
    private final Process process;
    private final URI url;

    ServeProcess(int timeoutSeconds) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-Djava.io.tmpdir=" + folder,
                        "-jar",
                        Program.ROOT
                                .resolve("functions/cli/target/gridmate.jar")
                                .toString(),
                        "serve",
                        "--port=0",
                        "--timeout=" + timeoutSeconds)
                .redirectError(errors.toFile())
                .start();
        String firstLine = process.inputReader(UTF_8).readLine();
        assertThat(firstLine).as(Files.readString(errors)).matches("http://127\\.0\\.0\\.1:\\d+/");
        url = URI.create(firstLine);
    }

    URI url() {
        return url;
    }

    /** Sends text that an HTTP client would refuse to, and leaves the connection open. */
    Socket begin(String request) throws IOException {
        Socket socket = new Socket(url.getHost(), url.getPort());
        socket.setSoTimeout(120_000);
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    /** Everything that the server sends before it closes the connection. */
    String ask(String request) throws IOException {
        try (Socket socket = begin(request)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    /** Also checks that the server is still up, has logged no fault, and has left no file behind. */
    @Override
    public void close() throws IOException {
        boolean wasUp = process.isAlive();
        process.destroy();
        process.onExit().join();
        String log = Files.readString(errors);
        Files.delete(errors);
        assertThat(wasUp).as("still up after%n%s", log).isTrue();
        assertThat(log).doesNotContain("\tat ");
        Files.delete(folder);
    }
}
