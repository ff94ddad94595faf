package io.gridmate.acceptance.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The contract on the deployed function URL, and the routes that only it has. */
@Order(5)
@ExtendWith(Deployed.class)
class FunctionUrlIT extends HttpContract {
    private static final String KEY = "http/a b+%25 é?#.txt";
    private static final String RESULT =
            "/results/" + URLEncoder.encode(KEY, UTF_8).replace("+", "%20").replace("%2F", "/");

    private static ApiClient api;

    @BeforeAll
    static void connect(Stack stack) {
        api = new ApiClient(URI.create(stack.variable("API_URL")));
    }

    @Override
    ApiClient api() {
        return api;
    }

    @Override
    String tag() {
        return "stack";
    }

    @Override
    int bodyLimit() {
        return 4 << 20;
    }

    @Test
    void aReplyThatLambdaCouldNotCarryIsRefused() throws IOException {
        assertThat(api.problem(api.post("/analyze", gzip(openSquare(1500))), 413, "reply-limit"))
                .contains("4194304 bytes");
    }

    @Test
    void anUploadIsPendingUntilItsNewestContentAndOptionsHaveAResult(Stack stack) {
        api.problem(api.get(RESULT), 404, "no-upload");

        uploadAndFollow(stack, "··~\n", "~", 0);
        uploadAndFollow(stack, "···~\n", "~", 1);
        uploadAndFollow(stack, "···~\n", "#", 0); // The same bytes, and so the same ETag.
    }

    /** Holds back the new result at first, so that the old one is certainly still there while the test polls. */
    private void uploadAndFollow(Stack stack, String content, String trap, int firstPlayerWins) {
        Semaphore gate = new Semaphore(0);
        stack.proxy().use(exchange -> {
            if (exchange.call().writesObject()
                    && exchange.call().bucket().equals(stack.results().name())) {
                gate.acquire();
                gate.release();
            }
            exchange.pass();
        });
        try {
            upload(Map.of("key", KEY, "trap", trap), content);
            for (int poll = 0; poll < 3; poll++) {
                assertThat(api.get(RESULT).body()).isEqualTo("{\"status\":\"pending\"}\n");
            }
        } finally {
            gate.release();
        }

        JsonNode current = Json.parse(await().atMost(Duration.ofMinutes(2))
                .until(() -> api.get(RESULT), reply -> reply.statusCode() != 202)
                .body());
        assertThat(current.path("status").asText()).isEqualTo("current");
        assertThat(current.at("/counts/first").asInt()).isEqualTo(firstPlayerWins);
        assertThat(ApiClient.unchecked(toUrlOf(current)).body())
                .isEqualTo(gridmate(content.getBytes(UTF_8), "analyze", "-", "--trap=" + trap)
                        .replace("\"source\":\"-\"", "\"source\":\"" + KEY + "\""));
    }

    private void upload(Map<String, String> request, String content) {
        JsonNode signed = Json.parse(api.post("/uploads", Json.of(request)).body());
        HttpRequest.Builder put = toUrlOf(signed).PUT(HttpRequest.BodyPublishers.ofString(content));
        signed.get("headers")
                .properties()
                .forEach(header -> put.header(header.getKey(), header.getValue().asText()));

        HttpResponse<String> reply = ApiClient.unchecked(put);

        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    }

    private static HttpRequest.Builder toUrlOf(JsonNode reply) {
        URI url = URI.create(reply.get("url").asText());
        assertThat(url.getHost()).as("the local stack's").isIn("127.0.0.1", "localhost");
        return HttpRequest.newBuilder(url);
    }

    @Test
    void theReservedPrefixIsNeverSigned() {
        assertThat(api.problem(api.post("/uploads", "{\"key\":\"_buckets/other/a.txt\"}"), 400, "bad-request"))
                .contains("reserved");
    }
}
