package io.gridmate.cli.internal.serve;

import static io.gridmate.pipeline.http.ApiProblem.Kind.SLOW_BODY;

import com.sun.net.httpserver.HttpExchange;
import io.gridmate.pipeline.http.ApiReply;
import io.gridmate.pipeline.http.ApiRequest;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;

/**
 * One request and its one reply. The JDK's server has no timeout on reading a body, so while the handler's thread is
 * stuck in a read, another thread may send the refusal and end that read.
 */
final class TimedExchange implements AutoCloseable {
    private final HttpExchange http;
    private final Thread handler = Thread.currentThread();
    private final AtomicBoolean replied = new AtomicBoolean();
    private final InputStream body;

    /** Whether the handler may still wait for the client's body. Guarded by this. */
    private boolean receiving = true;

    TimedExchange(HttpExchange http) {
        this.http = http;
        this.body = new FilterInputStream(http.getRequestBody()) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = in.read(into, offset, length);
                if (count < 0) {
                    stopReceiving();
                }
                return count;
            }
        };
    }

    ApiRequest request() {
        URI uri = http.getRequestURI();
        String query = Objects.requireNonNullElse(uri.getRawQuery(), "");
        Function<String, Optional<String>> headers =
                name -> Optional.ofNullable(http.getRequestHeaders().get(name)).map(all -> String.join(",", all));
        return new ApiRequest(http.getRequestMethod(), uri.getRawPath(), query, headers, body);
    }

    /** Sends the reply unless one has been sent, and closes it. */
    void send(ApiReply reply) throws IOException {
        try (reply) {
            if (replied.compareAndSet(false, true)) {
                reply.headers().forEach(http.getResponseHeaders()::set);
                if (http.getRequestMethod().equals("HEAD")) {
                    http.sendResponseHeaders(reply.status(), -1);
                } else {
                    http.sendResponseHeaders(reply.status(), reply.body().size());
                    // In small pieces, because a connection keeps a buffer of twice its largest write.
                    IOUtils.copy(reply.body().content(), http.getResponseBody());
                    http.getResponseBody().flush();
                }
            }
        }
    }

    /** If the body has not all arrived, tells the client so and closes the connection. Any thread may call it. */
    synchronized void giveUpOnBody(Duration waited) {
        if (receiving) {
            try {
                send(SLOW_BODY
                        .because("the body did not arrive within the limit of " + waited.toSeconds() + " s")
                        .toReply()
                        .with("connection", "close"));
            } catch (IOException gone) {
                // The client has left, so there is nobody to tell.
            }
            handler.interrupt(); // This closes the channel that the handler is reading.
        }
    }

    private synchronized void stopReceiving() {
        receiving = false;
    }

    /** Discards the rest of a refused body first. Closing on unread bytes would reset the connection, reply and all. */
    @Override
    public void close() throws IOException {
        try (http) {
            if (!http.getRequestMethod().equals("HEAD") && body.read() >= 0) {
                body.transferTo(OutputStream.nullOutputStream());
            }
        } finally {
            stopReceiving();
        }
    }
}
