package io.gridmate.cli.internal.browser;

import io.gridmate.cli.internal.serve.LocalServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs the server of {@code gridmate serve} for a test class, and gives the analysis board's addresses. */
final class ServedBoard implements BeforeAllCallback, AfterAllCallback {
    private LocalServer server;

    URI url() {
        return server.url();
    }

    /** The address that holds this board file. */
    URI showing(String board) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (OutputStream zipped = new GZIPOutputStream(bytes)) {
            zipped.write(board.getBytes(StandardCharsets.UTF_8));
        }
        return url().resolve("#board=" + Base64.getUrlEncoder().encodeToString(bytes.toByteArray()));
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        server = new LocalServer(0, Duration.ofMinutes(1), System.err);
    }

    @Override
    public void afterAll(ExtensionContext context) {
        server.close();
    }
}
