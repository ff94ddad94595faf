package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Set {@code -Dgridmate.printedBoards} for a longer run. */
class PrintedTablesTest {
    @Test
    void aPrintedBoardIsReadAsItselfOrRejectedAndNearlyAlwaysRead() {
        SplittableRandom seeds = new SplittableRandom(20261225);
        int explained = 0;
        int read = 0;
        for (int tries = Integer.getInteger("gridmate.printedBoards", 3000); tries > 0; tries--) {
            PrintedBoard printed = new PrintedBoard(new Random(seeds.nextLong()));
            InputStream file = new ByteArrayInputStream(printed.text().getBytes(UTF_8));
            List<Board> boards = Readings.all(file, Readings.options(printed.options())).stream()
                    .flatMap(reading -> reading.<Stream<Board>, RuntimeException>match(
                            hunter -> Stream.of(hunter.board()), coins -> Stream.empty(), rejected -> Stream.empty()))
                    .toList();

            assertThat(boards)
                    .as("%s%n%s", printed.options(), printed.text())
                    .hasSizeLessThan(2)
                    .allMatch(printed.board()::equals);
            explained += printed.isExplained() ? 1 : 0;
            read += printed.isExplained() ? boards.size() : 0;
        }
        assertThat(read).isGreaterThan(explained * 97 / 100);
    }
}
