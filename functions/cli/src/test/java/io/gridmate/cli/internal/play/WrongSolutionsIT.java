package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.ExternalPrograms.RESOURCES;
import static io.gridmate.cli.internal.ExternalPrograms.compile;
import static io.gridmate.cli.internal.ExternalPrograms.execute;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Judges real programs with the referee's defaults. Where a wrong one can be beaten is known from the separate search in
 * solutions.cpp. {@code -Dgridmate.referee.boards=100} makes the measurement in docs/performance.md, and each share
 * here is the one that it reports, rounded down. The subtlest solutions always get all 100 boards, since few of 8 can beat them.
 */
class WrongSolutionsIT {
    private static final int BOARDS = Integer.getInteger("gridmate.referee.boards", 8);

    @TempDir
    static Path folder;

    private static String solutions;

    @BeforeAll
    static void compileTheSolutions() throws IOException, InterruptedException {
        solutions = compile(folder, "-O1", RESOURCES.resolve("play/solutions.cpp"));
    }

    @ParameterizedTest
    @CsvSource({
        "greedy, 0.97, 8, --size 100 --traps 10%",
        "greedy, 1, 8, --size 30 --traps 3%",
        "greedy, 1, 8, --size 30 --traps 25%",
        "greedy, 1, 8, --size 31 --family maze --traps 2%",
        "greedy-or-quit, 0.95, 8, --size 31 --family maze",
        "greedy, 1, 8, --size 20 --family anti-greedy",
        "stale-marks, 0.97, 100, --size 30 --traps 10%",
        "dead-ends-first, 0.9, 100, --size 100 --traps 10%",
        "fewest-exits, 1, 8, --size 30 --traps 10%"
    })
    void failsAWrongSolutionWhereItCanBeBeatenAndNowhereElse(
            String kind, double leastShare, int fewestBoards, String recipe) throws IOException, InterruptedException {
        int count = Math.max(fewestBoards, BOARDS);
        String boards = generate(recipe, count);
        List<String> search = execute(folder, boards, List.of(solutions, kind, "--search"))
                .out()
                .lines()
                .toList();
        List<String> verdicts = referee(boards, kind).out().lines().toList();

        // A board on which the search gave up counts as one where the solution can be beaten.
        long beatable = search.stream().filter(found -> !found.equals("safe")).count();
        List<String> failed = IntStream.range(0, count)
                .filter(board -> !verdicts.get(board).contains("\"verdict\":\"pass\""))
                .mapToObj(search::get)
                .toList();
        System.out.printf("%s on %s: failed on %d of %d beatable boards%n", kind, recipe, failed.size(), beatable);
        assertThat(failed).isNotEmpty().doesNotContain("safe");
        assertThat(failed.size() / (double) beatable).isGreaterThanOrEqualTo(leastShare);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--size 30 --traps 3%",
                "--size 30 --traps 25%",
                "--size 31 --family maze",
                "--size 12 --winner second"
            })
    void passesARightSolutionThatPlaysDifferentlyEveryTime(String recipe) throws IOException {
        int count = BOARDS / 4;

        assertThat(referee(generate(recipe, count), "right").err())
                .isEqualTo(count + " of " + count + " boards passed\n");
    }

    private static String generate(String recipe, int count) {
        return Run.gridmate((Object[]) ("generate --count " + count + " " + recipe).split(" "))
                .out();
    }

    private static Run referee(String boards, String kind) throws IOException {
        return Run.gridmate("referee", Files.writeString(folder.resolve("boards.txt"), boards), "--", solutions, kind);
    }
}
