package io.gridmate.acceptance.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.cli.internal.Main;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.Option;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What both hosts promise. The client checks every reply against openapi.json. */
abstract class HttpContract {
    private static final String BOARDS = "...\n.#.\n\n..\n...\n\n.\n";

    abstract ApiClient api();

    /** The host's tag in openapi.json. */
    abstract String tag();

    abstract int bodyLimit();

    /** What the command line prints, given this standard input. */
    static String gridmate(byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        assertThat(Main.run(new Terminal(new ByteArrayInputStream(input), out, nowhere, Set.of()), args))
                .isLessThan(2);
        return out.toString(UTF_8);
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    static String openSquare(int side) {
        return (".".repeat(side) + "\n").repeat(side);
    }

    @Test
    void everySampleFileGetsTheCommandLinesRecords() throws IOException {
        try (Stream<Path> samples = Files.list(Program.ROOT.resolve("events/boards"))) {
            for (Path sample : samples.toList()) {
                assertSameAsCommandLine(Files.readAllBytes(sample));
            }
        }
    }

    @Test
    void soDoBadEmptyBinaryAndLargeBodies() throws IOException {
        assertSameAsCommandLine(BOARDS.getBytes(UTF_8));
        assertSameAsCommandLine(new byte[0]);
        assertSameAsCommandLine(new byte[] {0, -1, 2, -3});
        assertSameAsCommandLine(gzip(BOARDS));
        assertSameAsCommandLine("..\r\n.#\r\n".getBytes(StandardCharsets.UTF_16));
        assertSameAsCommandLine("{\"name\":\"<b>é ♞ 𝄞\",\"grid\":[\"..\"]}".getBytes(UTF_8));
        assertSameAsCommandLine(openSquare(1001).getBytes(UTF_8));
    }

    private void assertSameAsCommandLine(byte[] file) {
        HttpResponse<String> reply = api().post("/analyze", file);

        assertThat(reply.statusCode()).isEqualTo(200);
        assertThat(reply.headers().firstValue("content-type")).contains("application/x-ndjson");
        assertThat(reply.body()).isEqualTo(gridmate(file, "analyze", "-"));
    }

    @ParameterizedTest
    @CsvSource({"text/plain", "application/json", "application/octet-stream"})
    void theContentTypeMakesNoDifference(String type) {
        HttpResponse<String> reply = api().send(
                        api().request("/analyze").header("Content-Type", type).POST(BodyPublishers.ofString(BOARDS)));

        assertThat(reply.body()).isEqualTo(gridmate(BOARDS.getBytes(UTF_8), "analyze", "-"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "free=%C2%B7&trap=%2B%26 | --free=·;--trap=+& | ·+·/·&·",
                "free=+o                 | --free= o          | o o/o#o",
                "start=0,2               | --start=0,2        | .../.../...",
                "strict                  | --strict           | 3 2/.../...",
                "game=hunter&free=A      | --game=hunter;--free=A | AB/BA",
                "explain=true&steps=0,1;1,1 | --explain;--steps=0,1;1,1 | .../.#./...",
                "steps=knight&token=K    | --steps=knight;--token=K | K../.../..."
            })
    void aQueryParameterActsAsTheFlagOfItsName(String query, String flags, String rows) {
        byte[] file = (rows.replace('/', '\n') + "\n").getBytes(UTF_8);

        assertThat(api().post("/analyze?" + query, file).body())
                .isEqualTo(gridmate(file, ("analyze;-;" + flags).split(";(?=-)", -1)))
                .isNotEqualTo(gridmate(file, "analyze", "-"));
    }

    @Test
    void askingForCsvGivesTheCommandLinesSummary() {
        HttpResponse<String> reply = api().send(
                        api().request("/analyze").header("Accept", "text/csv").POST(BodyPublishers.ofString(BOARDS)));

        assertThat(reply.headers().firstValue("content-type")).contains("text/csv; charset=utf-8");
        assertThat(reply.body()).isEqualTo(gridmate(BOARDS.getBytes(UTF_8), "analyze", "--summary", "-"));
    }

    @Test
    void aReviewIsTheCommandLines(@TempDir Path folder) throws IOException {
        Path moves = Files.writeString(folder.resolve("moves.txt"), "0 1\n1 1\n");

        HttpResponse<String> reply =
                api().post("/review", Files.readString(Program.ROOT.resolve("events/inline-review.json")));

        assertThat(reply.body())
                .isEqualTo(gridmate(openSquare(3).getBytes(UTF_8), "review", "-", "--moves", moves.toString()));
    }

    @Test
    void anIllegalMoveGivesARejectedRecord() {
        HttpResponse<String> reply = api().post("/review", "{\"grid\":[\".o\"],\"trap\":\"o\",\"moves\":[[0,1]]}");

        assertThat(reply.statusCode()).isEqualTo(200);
        assertThat(Json.parse(reply.body()).at("/error/code").asText()).isEqualTo("illegal-move");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "/analyze?colour=red           | ..  | not 'colour'",
                "/analyze?file=board.txt       | ..  | not 'file'",
                "/analyze?game=chess           | ..  | not 'chess'",
                "/analyze?free                 | ..  | free needs a value",
                "/analyze?free=a&free=b        | ..  | free is given twice",
                "/analyze?free=%FF             | ..  | must be percent-encoded UTF-8",
                "/review?free=o                | {}  | takes no query",
                "/review                       | ..  | not JSON",
                "/review | {\"grid\":[\"..\"]}       | \"moves\" is missing",
                "/review | {\"cells\":\"AB\",\"moves\":[]} | only a hunter game",
                "/review | {\"grid\":[\"..\"],\"moves\":[],\"game\":\"chess\"} | hunter, row-and-coins or auto"
            })
    void aWrongRequestIsToldTheCause(String target, String body, String cause) {
        assertThat(api().problem(api().post(target, body), 400, "bad-request")).contains(cause);
    }

    @Test
    void aBodyPastTheLimitIsRefusedAndOneAtTheLimitIsNot() {
        assertThat(api().problem(api().post("/analyze", new byte[bodyLimit() + 1]), 413, "body-limit"))
                .contains(bodyLimit() + " bytes");
        assertThat(api().post("/analyze", new byte[bodyLimit()]).statusCode()).isEqualTo(200);
    }

    @Test
    void theHostHasExactlyTheRoutesThatCarryItsTag() {
        for (Map.Entry<String, JsonNode> path : api().document().get("paths").properties()) {
            String method = path.getValue().fieldNames().next();
            HttpResponse<String> reply = ApiClient.unchecked(
                    api().request(path.getKey().replace("{key}", "a")).DELETE());

            if (path.getValue().get(method).get("tags").toString().contains(tag())) {
                api().problem(reply, 405, "wrong-method");
                assertThat(reply.headers().firstValue("allow").orElseThrow())
                        .startsWith(method.toUpperCase(Locale.ROOT));
            } else {
                String detail = api().problem(reply, 404, "no-route");
                assertThat(List.of(detail.replaceAll(".*\\[|]", "").split(", ", -1)))
                        .allSatisfy(route -> assertThat(
                                        api().document().get("paths").has(route.split(" ", -1)[1]))
                                .as(route)
                                .isTrue());
            }
        }
    }

    @Test
    void theDescriptionHasEveryOptionAndItsSchemasCanFail() {
        JsonNode document = Json.parse(api().get("/openapi.json").body());
        List<String> options = Stream.of(Option.values()).map(Option::key).toList();

        assertThat(document.at("/paths/~1analyze/post/parameters").findValuesAsText("name"))
                .isEqualTo(options);
        assertThat(document.at("/components/schemas/Options/properties").fieldNames())
                .toIterable()
                .containsExactlyElementsOf(options);
        String record = api().post("/analyze", "..\n").body();
        assertThat(api().violations(
                                document.at("/components/schemas/Record"),
                                Json.parse(record.replace("second", "third"))))
                .isNotEmpty();
    }
}
