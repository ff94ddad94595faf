package io.gridmate.cli.internal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Review;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Walls;
import io.gridmate.formats.Origin;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.render.Drawing;
import io.gridmate.render.Window;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The pages rate moves and explain boards with scripts of their own, which must agree with the engine. */
class PageRulesTest {
    private static final int BOARDS = Integer.getInteger("pages.boards", 600);
    private static final List<Steps> STEPS = List.of(Steps.SIDE, Steps.KING, Steps.KNIGHT, Steps.parse("0,1;1,1;2,1"));
    private static final String SCRIPT = Stream.concat(
                    Stream.of("words", "search", "matching", "grid", "hunter", "coins", "game", "explanation")
                            .map(module -> "/io/gridmate/render/internal/page/rules/" + module + ".js"),
                    Stream.of("/io/gridmate/render/internal/page/view/hunter-words.js", "trials.js"))
            .map(Browser::resource)
            .collect(Collectors.joining())
            .replaceAll("(?m)^import .*;$|^export ", "");

    @RegisterExtension
    final Browsers desktop = new Browsers(Browsers.Screen.DESKTOP);

    private final Random random = new Random(15);

    /** What {@code trials.js} finds for a board. Cells are numbered in reading order. */
    record Trial(
            List<Integer> moves,
            List<Review.Verdict> ratings,
            int ownMistakes,
            String regions,
            List<Integer> trap,
            String flip) {}

    @Test
    void ratingsRegionsAndFlipsAreThoseOfTheEngineUnderEveryRule() throws IOException {
        List<Strategy> strategies = Stream.generate(this::randomBoard)
                .limit(BOARDS)
                .map(Hunter::solve)
                .toList();
        var records = new ByteArrayOutputStream();
        for (Strategy strategy : strategies) {
            RecordWriter.write(new Result.Hunter(new Origin("-", 0, Optional.empty()), List.of(), strategy), records);
        }
        String found = (String) run("return JSON.stringify(tryRecords(arguments[0]))", records.toString(UTF_8));
        List<Trial> trials = List.of(new ObjectMapper().readValue(found, Trial[].class));

        assertThat(trials).hasSize(BOARDS);
        assertThat(trials).flatMap(Trial::ratings).contains(Review.Verdict.values());
        for (int i = 0; i < BOARDS; i++) {
            checkGame(strategies.get(i), trials.get(i));
            checkExplanation(strategies.get(i), trials.get(i));
        }
    }

    @Test
    void coinsAreRatedAndPlayedAsPlainSearchSaysOnEveryRowOfUpToSevenCells() {
        assertThat(run("return coinsFaults(7)")).isEqualTo(List.of());
    }

    private Object run(String script, Object... arguments) {
        desktop.get().open(URI.create("about:blank"));
        return desktop.get().run(SCRIPT + script, arguments);
    }

    private static void checkGame(Strategy strategy, Trial trial) {
        Board board = strategy.board();
        List<Cell> moves = trial.moves().stream()
                .map(cell -> new Cell(cell / board.cols(), cell % board.cols()))
                .toList();
        Review review = Review.of(strategy, moves);
        assertThat(review.isOver()).as("%s", board).isTrue();
        assertThat(review.moves()).as("%s", board).map(Review.Move::verdict).isEqualTo(trial.ratings());
        assertThat(trial.ownMistakes()).as("%s", board).isZero();
    }

    private static void checkExplanation(Strategy strategy, Trial trial) {
        Board board = strategy.board();
        byte[] regions = new byte[board.rows() * board.cols()];
        Explanation.of(strategy).copyRegions(0, regions.length, regions, 0);
        assertThat(trial.regions()).as("%s", board).isEqualTo(new String(regions, UTF_8));

        List<String> reasons =
                Drawing.of(Explanation.of(strategy), Window.WHOLE, 1).reasons();
        assertThat(reasons.stream()
                        .filter(reason -> reason.startsWith("Trapping"))
                        .findAny()
                        .orElse(""))
                .as("the terminal's edit for %s", board)
                .isEqualTo(trial.flip());
        if (trial.trap().isEmpty()) {
            assertThat(Review.of(strategy, List.of()).isOver()).as("%s", board).isTrue();
        } else {
            assertThat(Hunter.solve(edited(board, trial)).playsFirst())
                    .as("%s after %s", board, trial)
                    .isNotEqualTo(strategy.playsFirst());
        }
    }

    private static Board edited(Board board, Trial trial) {
        Board bare = board.withoutToken();
        List<StringBuilder> rows = new ArrayList<>();
        for (int row = 0; row < board.rows(); row++) {
            rows.add(new StringBuilder(bare.row(row)));
        }
        trial.trap().forEach(cell -> rows.get(cell / board.cols()).setCharAt(cell % board.cols(), '#'));
        Board stepped = Board.of(rows.stream().map(String::valueOf).toList()).withSteps(board.steps());
        Board walled = board.walls().map(stepped::withWalls).orElse(stepped);
        return board.token().map(walled::withToken).orElse(walled);
    }

    private Board randomBoard() {
        int rows = 1 + random.nextInt(12);
        int cols = 1 + random.nextInt(12);
        Steps steps = STEPS.get(random.nextInt(STEPS.size()));
        Board board = Board.of(table(rows, cols, ".".repeat(1 + random.nextInt(6)) + "#"))
                .withSteps(steps);
        if (steps.equals(Steps.SIDE) && random.nextBoolean()) {
            board = board.withWalls(Walls.of(table(rows, cols, "....|_+")));
        }
        Cell token = new Cell(random.nextInt(rows), random.nextInt(cols));
        return board.isFree(token) && random.nextBoolean() ? board.withToken(token) : board;
    }

    private List<String> table(int rows, int cols, String symbols) {
        return Stream.generate(() -> new String(
                        random.ints(cols, 0, symbols.length())
                                .map(symbols::charAt)
                                .toArray(),
                        0,
                        cols))
                .limit(rows)
                .toList();
    }
}
