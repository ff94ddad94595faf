package io.gridmate.cli.internal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Seeded edits, files and moves through the history, with slow and failed replies. {@code -Dpages.seed} picks others. */
class RandomUseTest {
    private static final int SEED = Integer.getInteger("pages.seed", 25);
    private static final int ACTIONS = 160;
    private static final ObjectMapper JSON = new ObjectMapper();

    @RegisterExtension
    static final ServedBoard SERVER = new ServedBoard();

    @RegisterExtension
    final Browsers desktop = new Browsers(Browsers.Screen.DESKTOP);

    /** A verdict, and the board that the canvas showed with it. The address is empty while it may lag. */
    record Sight(String winner, List<String> cells, List<String> walls, String steps, String address) {
        List<String> grid() {
            return cells.stream().map(row -> row.replace('@', '.')).toList();
        }

        Board board() {
            Board bare = Board.of(grid()).withSteps(Steps.parse(steps));
            Board board = steps.equals("side") ? bare.withWalls(Walls.of(walls)) : bare;
            int token = String.join("", cells).indexOf('@');
            return token < 0 ? board : board.withToken(new Cell(token / board.cols(), token % board.cols()));
        }
    }

    record Use(List<Sight> sights, int failures) {}

    @Test
    void anyVerdictInViewIsTheEnginesForTheBoardInViewWhichTheAddressHolds() throws IOException {
        Browser browser = desktop.get();
        browser.open(SERVER.showing("{\"grid\":[\"....\",\"....\",\"....\"]}"));
        browser.one("#board");
        String script = Browser.resource("random-user.js").replace("export ", "");
        // The driver runs a script again if the address changes while it waits for the result, so the test polls.
        browser.run(
                script + "useAtRandom(arguments[0], arguments[1]).then((found) => (window.found = found))",
                SEED,
                ACTIONS);
        for (int step = 1; step <= ACTIONS / 20; step++) {
            long done = 20L * step;
            Browser.waitUntil(() -> (Long) browser.run("return window.actionsDone ?? 0") >= done);
            assertThat((Long) browser.run("return window.actionsDone"))
                    .as("actions done")
                    .isGreaterThanOrEqualTo(done);
        }
        Use use = JSON.readValue((String) browser.run("return window.found"), Use.class);

        for (Sight sight : use.sights()) {
            assertThat(sight.winner())
                    .as("%s", sight)
                    .isEqualTo(Hunter.solve(sight.board()).playsFirst() ? "first" : "second");
            if (!sight.address().isEmpty()) {
                assertThat(gridIn(sight.address()))
                        .as("%s", sight)
                        .map(JsonNode::asText)
                        .isEqualTo(sight.grid());
            }
        }
        assertThat(use.failures()).isGreaterThan(3);
        assertThat(use.sights()).map(Sight::winner).contains("first", "second");
        assertThat(use.sights().stream().map(Sight::address).distinct()).hasSizeGreaterThan(10);
    }

    private static Iterable<JsonNode> gridIn(String address) throws IOException {
        try (var file = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(address)))) {
            return JSON.readTree(new String(file.readAllBytes(), UTF_8)).get("grid");
        }
    }
}
