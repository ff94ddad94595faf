package io.gridmate.acceptance.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract on {@code gridmate serve}, and what only that host does. */
class ServeIT extends HttpContract {
    private static final String POST = "POST /analyze HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n";

    private static ServeProcess server;
    private static ApiClient api;

    @BeforeAll
    static void start() throws IOException {
        server = new ServeProcess(60);
        api = new ApiClient(server.url());
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Override
    ApiClient api() {
        return api;
    }

    @Override
    String tag() {
        return "serve";
    }

    @Override
    int bodyLimit() {
        return 64 << 20;
    }

    /** This is not in the contract, because LocalStack rewrites a form's body before the function sees it. */
    @Test
    void aBodyThatCurlLabelsAsAFormIsStillABoard() {
        theContentTypeMakesNoDifference("application/x-www-form-urlencoded");
    }

    @Test
    void thePageComesWithItsSecurityPolicy() {
        HttpResponse<String> page = api.get("/");

        assertThat(page.body()).startsWithIgnoringCase("<!doctype html>");
        assertThat(page.headers().firstValue("content-security-policy").orElseThrow())
                .contains("default-src 'none'", "frame-ancestors 'none'");
    }

    @ParameterizedTest
    @CsvSource({
        "Host: localhost:9000, 200",
        "Host: localhost:9000|Origin: http://localhost:9000, 200",
        "Host: [::1]:9000, 200",
        "Accept: */*, 403",
        "Host: example.test, 403",
        "Host: localhost.example.test, 403",
        "Host: localhost|Host: example.test, 403",
        "Host: localhost:9000|Origin: http://localhost:3000, 403",
        "Host: localhost|Origin: https://example.test, 403",
        "Host: localhost|Origin: null, 403"
    })
    void onlyLoopbackNamesAndTheServersOwnPageMayCall(String headers, int status) throws IOException {
        String reply = server.ask(
                "GET /openapi.json HTTP/1.1\r\nConnection: close\r\n" + headers.replace("|", "\r\n") + "\r\n\r\n");

        assertThat(reply)
                .startsWith("HTTP/1.1 " + status)
                .contains(status == 200 ? "\"openapi\"" : "\"code\":\"foreign-site\"")
                .doesNotContainIgnoringCase("access-control-allow");
    }

    @ParameterizedTest
    @CsvSource({"/pom.xml", "/../pom.xml", "/%2e%2e/pom.xml", "/results/pom.xml"})
    void aPathNeverNamesAFile(String path) throws IOException {
        assertThat(server.ask("GET " + path + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"))
                .startsWith("HTTP/1.1 404")
                .contains("no-route");
    }

    @Test
    void headGivesTheHeadersAlone() {
        HttpResponse<String> reply =
                ApiClient.unchecked(api.request("/openapi.json").method("HEAD", BodyPublishers.noBody()));

        assertThat(reply.statusCode()).isEqualTo(200);
        assertThat(reply.body()).isEmpty();
    }

    @Test
    void aBodyThatAnnouncesTooMuchIsRefusedBeforeItIsSent() throws IOException {
        try (Socket socket = server.begin(POST + "Content-Length: 9000000000\r\n\r\n")) {
            assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void aBodyThatAnnouncesNoLengthIsRefusedOnceItPassesTheLimit() {
        HttpResponse<String> reply = api.send(api.request("/analyze")
                .POST(BodyPublishers.fromPublisher(BodyPublishers.ofByteArray(new byte[bodyLimit() + 1]))));

        api.problem(reply, 413, "body-limit");
    }

    @Test
    void aBodyThatBreaksOffIsNotAnalyzed() throws IOException {
        try (Socket socket = server.begin(POST + "Content-Length: 6\r\n\r\n..\n")) {
            socket.shutdownOutput();

            assertThat(socket.getInputStream().readAllBytes())
                    .asString(UTF_8)
                    .startsWith("HTTP/1.1 400")
                    .contains("broke off");
        }
    }

    @Test
    void pastTheLimitOnRequestsTheNextIsToldToTryAgain() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            while (stalled.size() < 127) {
                stalled.add(server.begin(POST + "Content-Length: 3\r\n\r\n."));
            }
            assertThat(api.post("/analyze", "..\n").statusCode()).isEqualTo(200);

            // A probe may hold the last place for a moment, and so get a stalled request refused instead.
            await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> {
                stalled.add(server.begin(POST + "Content-Length: 3\r\n\r\n."));
                HttpResponse<String> reply = api.post("/analyze", "..\n");
                assertThat(api.problem(reply, 503, "busy")).contains("128");
                assertThat(reply.headers().firstValue("retry-after")).contains("1");
            });
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
        await().atMost(Duration.ofSeconds(30))
                .until(() -> api.post("/analyze", "..\n").statusCode() == 200);
    }
}
