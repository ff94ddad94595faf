package io.gridmate.acceptance;

import static io.gridmate.acceptance.Boards.SUFFIX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.proxy.Proxy;
import io.gridmate.acceptance.rig.Announcements;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import software.amazon.awssdk.services.sqs.model.Message;

/** An upload that gets no result says so: by an event, a dead letter and its status. */
@ExtendWith(Deployed.class)
class FailedUploadIT {
    private static final Duration PROMISED = Duration.ofMinutes(2);

    private final Stack stack;

    FailedUploadIT(Stack stack) {
        this.stack = stack;
    }

    @Test
    void anArchivedObjectFailsAtOnceAndANewUploadMendsIt() throws IOException, InterruptedException {
        String key = "cold/a.txt";
        try (Announcements failed = Announcements.forKeysUnder(stack, "File Failed", "cold/");
                Announcements analyzed = Announcements.forKeysUnder(stack, "cold/")) {
            stack.retryAfter(3600);
            Instant uploaded = Instant.now();
            stack.boards().putArchived(key, "...\n", Map.of("correlation-id", "order 1"));

            JsonNode event = await().atMost(PROMISED)
                    .until(failed::details, all -> !all.isEmpty())
                    .get(0);
            String shown = Files.readString(Program.ROOT.resolve("docs/pipeline.md"))
                    .replaceFirst("(?s).*archived object:\\s+```json(.*?)```.*", "$1");
            assertThat(event)
                    .isEqualTo(
                            Json.parse(shown.replace("my-boards", stack.boards().name())));
            String reason = event.at("/error/message").asText();
            assertThat(reasonOn(deadLetter(key))).isEqualTo(reason).contains("InvalidObjectState");
            String line = Json.parse(
                            "{\"key\":\"cold/a.txt\",\"status\":\"failed\",\"reason\":" + Json.of(reason) + "}")
                    .toString();
            assertThat(stack.gridmate("status", key).expectStatus(1).out()).isEqualTo(line + "\n");
            report("The event, the dead letter and the status of an archived object", uploaded);
            assertThat(stack.gridmate("status", "--failed").expectStatus(1).out())
                    .contains(line);
            HttpResponse<String> overHttp = HttpClient.newHttpClient()
                    .send(
                            HttpRequest.newBuilder(URI.create(stack.variable("API_URL") + "results/" + key))
                                    .version(HttpClient.Version.HTTP_1_1)
                                    .build(),
                            HttpResponse.BodyHandlers.ofString());
            assertThat(overHttp.statusCode()).isEqualTo(422);
            assertThat(Json.parse(overHttp.body()))
                    .isEqualTo(Json.parse(Json.of(Map.of("status", "failed", "reason", reason))));

            uploaded = Instant.now();
            stack.boards().put(key, "...\n", Map.of("correlation-id", "order 2"));

            assertThat(await().atMost(PROMISED).until(analyzed::details, all -> !all.isEmpty()))
                    .extracting(detail -> detail.get("correlationId").asText())
                    .containsOnly("order 2");
            assertThat(stack.results().metadata(key + SUFFIX)).containsEntry("correlation-id", "order 2");
            assertThat(stack.gridmate("status", key).expectStatus(0).out()).contains("\"current\"");
            report("The event and the status of its new upload", uploaded);
            assertThat(stack.gridmate("status", "--failed").out()).doesNotContain(key);
        }
    }

    @Test
    void aKeyTooLongForAResultFailsAlone() {
        String tooLong = "k".repeat(1_020);
        try (Announcements failed = Announcements.forKeysUnder(stack, "File Failed", "kkk")) {
            stack.boards().put(tooLong, "...\n");
            stack.boards().put("neighbour.txt", "...\n");
            stack.awaitQuiet();

            assertThat(failed.details())
                    .extracting(detail -> detail.at("/error/code").asText())
                    .containsExactly("bad-request");
        }
        assertThat(reasonOn(deadLetter(tooLong))).contains("too long");
        assertThat(stack.results().get("neighbour.txt" + SUFFIX)).isPresent();
    }

    @Test
    void uploadStopsWaitingForAForbiddenFileAndARedriveMendsIt() {
        stack.proxy().use(exchange -> {
            if (exchange.call().key().equals("denied/cellar.txt")) {
                exchange.answer(403, "<Error><Code>AccessDenied</Code></Error>");
            } else {
                exchange.pass();
            }
        });

        assertThat(stack.gridmate("upload", "events/boards/cellar.txt", "--prefix=denied", "--wait")
                        .expectStatus(3)
                        .err())
                .contains("denied/cellar.txt failed: cannot", "403");

        await().atMost(PROMISED).until(() -> stack.deadLetters().size() == 1);
        stack.proxy().heal();
        stack.redrive();
        assertThat(stack.results().get("denied/cellar.txt" + SUFFIX)).isPresent();
    }

    /** With {@code -Dpause=3600}, this waits for the real pause. */
    @Test
    void oneKilledWorkerDelaysAResultByLessThanTwoMinutes() {
        AtomicBoolean killed = new AtomicBoolean();
        stack.awaitQuiet();
        stack.retryAfter(Integer.getInteger("pause", 1));
        stack.proxy().use(exchange -> {
            if (exchange.call().readsObject() && killed.compareAndSet(false, true)) {
                stack.kill(exchange.call().worker());
            } else {
                exchange.pass();
            }
        });
        Instant uploaded = Instant.now();
        stack.boards().put("once.txt", "...\n");

        await().atMost(PROMISED)
                .until(() -> stack.results().get("once.txt" + SUFFIX).isPresent());
        report("The result after a killed worker", uploaded);
        assertThat(killed).isTrue();
    }

    /** With {@code -Dpause=3600}, this waits for the real pauses. Otherwise it reads them off the function's calls. */
    @Test
    void aKilledWorkerAndThenAnOutageEachCostOnlyAShortPause() {
        AtomicBoolean killed = new AtomicBoolean();
        stack.awaitQuiet();
        stack.retryAfter(Integer.getInteger("pause", 1));
        int earlierCalls = stack.proxy().answered().size();
        stack.proxy().use(exchange -> {
            if (exchange.call().readsObject() && killed.compareAndSet(false, true)) {
                stack.kill(exchange.call().worker());
            } else if (exchange.call().readsObject()
                    && pausesSince(earlierCalls).size() < 3) {
                exchange.answer(503, "<Error><Code>SlowDown</Code></Error>");
            } else {
                exchange.pass();
            }
        });

        Instant uploaded = Instant.now();
        stack.boards().put("delayed.txt", "...\n");

        await().atMost(PROMISED).until(() -> pausesSince(earlierCalls).size() > 1);
        await().atMost(PROMISED)
                .until(() -> stack.results().get("delayed.txt" + SUFFIX).isPresent());
        report("The result after a killed worker and an outage", uploaded);
        assertThat(pausesSince(earlierCalls).subList(0, 2))
                .satisfiesExactly(
                        first -> assertThat(first).isBetween(40, 50),
                        second -> assertThat(second).isBetween(80, 100));
    }

    private static void report(String what, Instant uploaded) {
        System.out.println(
                what + " took " + Duration.between(uploaded, Instant.now()).toMillis() + " ms");
    }

    /** One for each delivery. */
    private List<Integer> pausesSince(int earlierCalls) {
        return stack.proxy().answered().stream()
                .skip(earlierCalls)
                .map(Proxy.Answered::call)
                .filter(call -> call.hides())
                .map(call -> Json.parse(call.text())
                        .at("/Entries/0/VisibilityTimeout")
                        .asInt())
                .distinct()
                .toList();
    }

    private Message deadLetter(String key) {
        List<Message> letters =
                await().atMost(PROMISED).until(stack.deadLetters()::drainMessages, all -> !all.isEmpty());
        assertThat(letters).singleElement().extracting(Message::body).asString().contains(key);
        return letters.get(0);
    }

    private static String reasonOn(Message deadLetter) {
        return deadLetter.messageAttributes().get("reason").stringValue();
    }
}
