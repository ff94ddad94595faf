package io.gridmate.acceptance.http;

import static io.gridmate.acceptance.http.HttpContract.gridmate;
import static io.gridmate.acceptance.http.HttpContract.gzip;
import static io.gridmate.acceptance.http.HttpContract.openSquare;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Json;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** 64 clients at once, good and bad, on a server with 256 MB of heap. */
@Isolated("it takes every core, and counts the answers that come in time")
class ServeLoadIT {
    private static final int ROUNDS = Integer.getInteger("gridmate.loadRounds", 1);
    private static final String POST = "POST /analyze HTTP/1.1\r\nHost: localhost\r\n";

    @AutoClose
    private final ServeProcess server;

    private final ApiClient api;
    private final List<Callable<Void>> clients = new ArrayList<>();
    private final Map<String, Integer> outcomes = Collections.synchronizedMap(new TreeMap<>());

    ServeLoadIT() throws IOException {
        server = new ServeProcess(4);
        api = new ApiClient(server.url());
    }

    @Test
    void everyClientGetsTheRightAnswerOrAClearRefusalAndTheServerStaysUp() throws Exception {
        byte[] contest = gridmate(new byte[0], "generate", "--size=100x100").getBytes(UTF_8);
        add(20, 10, "good", answered(contest));
        add(4, 1, "large", answered(openSquare(2000).getBytes(UTF_8)));
        add(8, 10, "bad board", answered("...\n..\n\u0001\n".getBytes(UTF_8)));
        add(
                4,
                10,
                "bad option",
                () -> outcome(post("/analyze?game=chess", BodyPublishers.ofString("..")), "bad-request"));
        add(4, 1, "past the heap", rejected("/analyze", gzip(openSquare(7000)), "heap-limit"));
        byte[] tree = ("{\"moves\":[],\"grid\":[" + "{},".repeat(400_000) + "{}]}").getBytes(UTF_8);
        add(4, 1, "costly JSON", rejected("/review", tree, "\"rejected\""));
        byte[] oversized = new byte[65 << 20];
        add(2, 1, "oversized", () -> outcome(post("/analyze", BodyPublishers.ofByteArray(oversized)), "body-limit"));
        HttpRequest.BodyPublisher chunks = BodyPublishers.fromPublisher(BodyPublishers.ofByteArray(oversized));
        add(2, 1, "oversized in chunks", () -> outcome(post("/analyze", chunks), "body-limit", "slow-body"));
        add(6, 1, "unfinished", unfinished("Content-Length: 60000000\r\n\r\n" + openSquare(2000)));
        add(6, 1, "unfinished in chunks", unfinished("Transfer-Encoding: chunked\r\n\r\n3\r\n..\n\r\n"));
        add(4, 1, "unfinished headers", () -> {
            assertThat(server.ask(POST + "Content-Le")).isEmpty();
            return "closed";
        });
        assertThat(clients).hasSize(64);
        answered(contest).call(); // Loads the server's classes, which would count against the first requests' time.

        ExecutorService threads = Executors.newFixedThreadPool(clients.size());
        try {
            for (Future<Void> client : threads.invokeAll(clients, 2L * ROUNDS, TimeUnit.MINUTES)) {
                client.get();
            }
        } finally {
            threads.shutdownNow();
        }

        System.out.println(outcomes);
        assertThat(outcomes.get("good: answered")).isGreaterThan(100 * ROUNDS);
        assertThat(answered(contest).call()).isEqualTo("answered");
    }

    private void add(int count, int requestsEach, String kind, Callable<String> request) {
        clients.addAll(Collections.nCopies(count, () -> {
            for (int i = 0; i < requestsEach * ROUNDS; i++) {
                String outcome;
                do { // A client that is told to try again does, so that every costly request is really worked on.
                    outcome = request.call();
                    outcomes.merge(kind + ": " + outcome, 1, Integer::sum);
                } while (outcome.equals("busy"));
            }
            return null;
        }));
    }

    private Callable<String> answered(byte[] file) {
        String records = gridmate(file, "analyze", "-");
        return () -> {
            HttpResponse<String> reply = post("/analyze", BodyPublishers.ofByteArray(file));
            if (reply.statusCode() != 200) {
                return outcome(reply, "time-limit", "slow-body");
            }
            assertThat(reply.body().equals(records))
                    .as("the command line's records")
                    .isTrue();
            return "answered";
        };
    }

    private Callable<String> rejected(String route, byte[] body, String words) {
        return () -> {
            HttpResponse<String> reply = post(route, BodyPublishers.ofByteArray(body));
            if (reply.statusCode() != 200) {
                return outcome(reply, "time-limit", "slow-body");
            }
            assertThat(reply.body()).contains(words);
            return "rejected";
        };
    }

    private Callable<String> unfinished(String rest) {
        return () -> {
            assertThat(server.ask(POST + rest)).startsWith("HTTP/1.1 408").contains("limit of 4 s");
            return "slow-body";
        };
    }

    private HttpResponse<String> post(String target, HttpRequest.BodyPublisher body) {
        return ApiClient.unchecked(api.request(target).POST(body));
    }

    /** The code of a refusal, which must be one of these, or else say that the server is busy. */
    private String outcome(HttpResponse<String> reply, String... codes) {
        String code = Json.parse(reply.body()).path("code").asText();
        assertThat(code.equals("busy") || Set.of(codes).contains(code))
                .as(reply.body())
                .isTrue();
        assertThat(api.problem(reply, reply.statusCode(), code)).isNotEmpty();
        return code;
    }
}
