package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.formats.Options;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random boards in every dialect and under every choice of options. Set {@code -Dgridmate.printedBoards} for more. */
class PrintedTablesTest {
    private static final int TRIES = Integer.getInteger("gridmate.printedBoards", 2500);

    private static final List<String> FOREIGN_LINES = List.of(
            "",
            "***",
            "-----",
            "=======",
            "L1",
            "Level 2",
            "maze.txt",
            "??",
            "12",
            "37 41",
            "5 8 13",
            "; 3",
            "// door",
            "total: 17",
            "sum,4,7",
            "a b c",
            "NNESW",
            "...,...",
            "end");

    private static Stream<Random> seeds() {
        return new SplittableRandom(20261225).longs(TRIES).mapToObj(Random::new);
    }

    private static List<Board> solved(String text, PrintedBoard printed) {
        InputStream file = new ByteArrayInputStream(text.getBytes(UTF_8));
        return Readings.all(file, Readings.options(printed.options())).stream()
                .filter(Reading.Hunter.class::isInstance)
                .map(reading -> ((Reading.Hunter) reading).board())
                .toList();
    }

    @Test
    void aCleanFileIsAlwaysReadOrSuggestsOptionsThatReadIt() {
        seeds().map(PrintedBoard::unmistakable).forEach(printed -> {
            byte[] file = printed.text().getBytes(UTF_8);
            List<Problem> problems = Readings.problems(file, Readings.options(printed.options()));
            if (problems.isEmpty() || printed.isExplained()) {
                assertThat(problems)
                        .as("%s%n%s", printed.options(), printed.text())
                        .isEmpty();
                assertThat(solved(printed.text(), printed))
                        .as("%s%n%s", printed.options(), printed.text())
                        .containsExactly(printed.board());
            } else {
                Readings.assertSuggestionsWork(file, Options.defaults());
            }
        });
    }

    @Test
    void aTinyOrUniformBoardIsReadAsItselfOrRejectedAndNearlyAlwaysRead() {
        List<PrintedBoard> boards = seeds().map(PrintedBoard::ofAnySize).toList();
        long read = 0;
        for (PrintedBoard printed : boards) {
            List<Board> solved = solved(printed.text(), printed);

            assertThat(solved)
                    .as("%s%n%s", printed.options(), printed.text())
                    .hasSizeLessThan(2)
                    .allMatch(printed.board()::equals);
            read += printed.isExplained() ? solved.size() : 0;
        }
        assertThat(read)
                .isGreaterThan(boards.stream().filter(PrintedBoard::isExplained).count() * 97 / 100);
    }

    @Test
    void aForeignLineGivesTheBoardOrItsHalvesOrARejection() {
        seeds().forEach(random -> {
            PrintedBoard printed = PrintedBoard.unmistakable(random);
            List<String> lines = new ArrayList<>(printed.bodyLines());
            int place = placeFor(printed, random);
            int rowsBelow = lines.size() - place;
            lines.add(place, FOREIGN_LINES.get(random.nextInt(FOREIGN_LINES.size())));
            String text = printed.textWith(lines);

            assertThat(solved(text, printed))
                    .as("%s%n%s", printed.options(), text)
                    .allMatch(board -> isWholeOrHalf(board, printed.board(), rowsBelow));
        });
    }

    private static int placeFor(PrintedBoard printed, Random random) {
        int lines = printed.bodyLines().size();
        return random.ints(0, lines + 1)
                .filter(place -> printed.hasUnmistakableHalves(
                        Math.max(0, printed.board().rows() - (lines - place))))
                .findFirst()
                .orElseThrow();
    }

    /** The half of a maze is only as wide as its own longest row, so floor at the ends of the rows does not count. */
    private static boolean isWholeOrHalf(Board part, Board whole, int rowsBelow) {
        int cut = Math.max(0, whole.rows() - rowsBelow);
        List<String> rows = rowsOf(part, 0, part.rows());
        return part.equals(whole)
                || rows.equals(rowsOf(whole, 0, cut))
                || rows.equals(rowsOf(whole, cut, whole.rows()));
    }

    private static List<String> rowsOf(Board board, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(row -> board.row(row).replaceAll("\\.+$", ""))
                .toList();
    }

    @Test
    void aForeignColumnGivesTheBoardOrARejection() {
        seeds().forEach(random -> {
            PrintedBoard printed = PrintedBoard.unmistakable(random);
            List<String> lines = printed.bodyLines();
            String separator = Stream.of(", ", ",", ";", "\t", " ")
                    .filter(lines.get(lines.size() - 1)::contains)
                    .findFirst()
                    .orElse(random.nextBoolean() ? "" : " ");
            List<String> values = List.of(
                            List.of("7", "9", "4"),
                            List.of("12", "35", "8"),
                            List.of("p", "q", "z"),
                            List.of("yes", "no", "maybe"))
                    .get(random.nextInt(4));
            boolean before = random.nextBoolean();
            String text = printed.textWith(IntStream.range(0, lines.size())
                    .mapToObj(at -> before
                            ? values.get(at % 3) + separator + lines.get(at)
                            : lines.get(at) + separator + values.get(at % 3))
                    .toList());

            assertThat(solved(text, printed))
                    .as("%s%n%s", printed.options(), text)
                    .allMatch(printed.board()::equals);
        });
    }
}
