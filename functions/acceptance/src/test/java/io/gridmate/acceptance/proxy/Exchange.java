package io.gridmate.acceptance.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntConsumer;

/** A call held at the proxy, and the things that can be done with it. Left unanswered, its connection is dropped. */
public final class Exchange {
    private static final Set<String> HOP_BY_HOP =
            Set.of("connection", "content-length", "expect", "host", "transfer-encoding");

    private final Call call;
    private final HttpExchange caller;
    private final HttpClient client;
    private final URI service;
    private final IntConsumer onStatus;

    Exchange(Call call, HttpExchange caller, HttpClient client, URI service, IntConsumer onStatus) {
        this.call = call;
        this.caller = caller;
        this.client = client;
        this.service = service;
        this.onStatus = onStatus;
    }

    public Call call() {
        return call;
    }

    /** What a healthy network does. */
    public void pass() throws IOException, InterruptedException {
        HttpResponse<byte[]> response = forward();
        reply(response, response.body().length);
    }

    /** Lets the service act on the call, and tells the caller nothing yet. */
    public HttpResponse<byte[]> forward() throws IOException, InterruptedException {
        return forwardAs(call.uri().toString());
    }

    /** Likewise, with another path and query. */
    public HttpResponse<byte[]> forwardAs(String target) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(service + target))
                .method(call.method(), HttpRequest.BodyPublishers.ofByteArray(call.body()));
        call.headers().forEach((name, values) -> {
            if (isEndToEnd(name)) {
                values.forEach(value -> request.header(name, value));
            }
        });
        HttpResponse<byte[]> response = client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        onStatus.accept(response.statusCode());
        return response;
    }

    /** Promises the whole response, but sends only its first {@code length} bytes. */
    public void reply(HttpResponse<byte[]> response, int length) throws IOException {
        response.headers().map().forEach((name, values) -> {
            if (isEndToEnd(name) || (isHead() && name.equalsIgnoreCase("content-length"))) {
                caller.getResponseHeaders().put(name, values);
            }
        });
        send(response.statusCode(), response.body(), length);
    }

    /** Sends the response's first {@code length} bytes, falls silent, and in the end drops the connection. */
    public void stall(HttpResponse<byte[]> response, int length, Duration silence)
            throws IOException, InterruptedException {
        try {
            reply(response, length);
        } finally {
            Thread.sleep(silence.toMillis());
        }
    }

    /** Answers in the service's place. */
    public void answer(int status, String body) throws IOException {
        byte[] bytes = isHead() ? new byte[0] : body.getBytes(UTF_8);
        send(status, bytes, bytes.length);
    }

    private void send(int status, byte[] body, int length) throws IOException {
        caller.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        if (body.length > 0) {
            caller.getResponseBody().write(body, 0, length);
            caller.getResponseBody().flush();
        }
        if (length < body.length) {
            throw new IOException("the server drops the connection of a handler that throws");
        }
    }

    private boolean isHead() {
        return call.method().equals("HEAD");
    }

    private static boolean isEndToEnd(String header) {
        return !HOP_BY_HOP.contains(header.toLowerCase(Locale.ROOT));
    }
}
