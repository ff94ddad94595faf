package io.gridmate.pipeline.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.formats.EnumWords;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.http.Router.Route;
import io.gridmate.pipeline.json.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the contract suite in the acceptance module cannot reach through a real host. */
class RouterTest {
    private static final ApiLimits LIMITS =
            new ApiLimits(200_000, 100_000, Duration.ofMinutes(1), 2, new Limits(4 << 20));

    private final List<Throwable> faults = new ArrayList<>();
    private final Route failing = new Route("GET", "/failing", request -> {
        throw new IOException("the disk is full");
    });
    private final Router router = new Router(LIMITS, Options.defaults().with(Option.TRAP, "o"), List.of(failing));

    static ApiRequest request(String target, Map<String, String> headers, String body) {
        String[] parts = target.split("[ ?]", -1);
        return new ApiRequest(
                parts[0],
                parts[1],
                parts.length > 2 ? parts[2] : "",
                name -> Optional.ofNullable(headers.get(name)),
                new ByteArrayInputStream(body.getBytes(UTF_8)));
    }

    private Json answer(String target, String body) throws IOException {
        try (ApiReply reply = router.answer(request(target, Map.of(), body), faults::add)) {
            return Json.parse(reply.body().content().readAllBytes());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "*/*                                  | application/x-ndjson",
                "application/json                     | application/x-ndjson",
                "application/x-ndjson, text/csv       | application/x-ndjson",
                "text/csv;q=0                         | application/x-ndjson",
                "text/csv;q=0.2, */*                  | application/x-ndjson",
                "Text/CSV; charset=utf-8, */*         | text/csv; charset=utf-8",
                "application/x-ndjson;q=0.5, text/csv | text/csv; charset=utf-8"
            })
    void theAcceptHeaderChoosesRecordsOrTheSummary(String accept, String type) throws IOException {
        try (ApiReply reply = router.answer(request("POST /analyze", Map.of("accept", accept), ".."), faults::add)) {
            assertThat(reply.headers()).containsEntry("content-type", type);
        }
    }

    @Test
    void aRequestsOptionsOverrideTheHosts() throws IOException {
        assertThat(answer("POST /analyze", ".o..").get("freeCells").number()).isEqualTo(3);
        assertThat(answer("POST /analyze?free=o", ".o..").get("freeCells").number())
                .isEqualTo(1);
    }

    @Test
    void aListOptionMayBeRepeated() {
        assertThat(QueryOptions.read("include=*.txt&&include=a+b").values(Option.INCLUDE))
                .containsExactly("*.txt", "a b");
    }

    @Test
    void eachLimitIsNamedWhenItIsPassed() throws IOException {
        assertThat(answer("POST /analyze", ".".repeat(200_001)).toString()).contains("body-limit", "200000 bytes");
        assertThat(answer("POST /analyze", ".".repeat(50_000)).toString()).contains("reply-limit", "100000 bytes");
        assertThat(answer("POST /review", " ".repeat(32_769)).toString()).contains("body-limit", "32768 bytes");
        assertThat(answer("POST /analyze", "5000 5000\n" + ".".repeat(5000)).toString())
                .contains("heap-limit", "2 MiB");
        assertThat(faults).isEmpty();
    }

    @Test
    void aFaultGoesToTheLogAndNotToTheCaller() throws IOException {
        Json problem = answer("GET /failing", "");

        assertThat(problem.get("status").number()).isEqualTo(500);
        assertThat(problem.toString()).doesNotContain("disk");
        assertThat(faults).extracting(Throwable::getMessage).containsExactly("the disk is full");
    }

    @Test
    void theDescriptionListsEveryProblemCode() throws IOException {
        Json problem =
                answer("GET /openapi.json", "").get("components").get("schemas").get("Problem");

        assertThat(problem.get("properties").get("code").get("enum").items())
                .extracting(Json::text)
                .isEqualTo(
                        Stream.of(ApiProblem.Kind.values()).map(EnumWords::word).toList());
    }
}
