package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameFilesTest {
    @TempDir
    Path folder;

    @Test
    void readsEveryBoardOfAFile() throws IOException {
        var in = new ByteArrayInputStream("1 2\n.#\n2 1\n.\n.\n".getBytes(UTF_8));

        assertThat(GameFiles.readBoards(in)).containsExactly(Board.of(".#"), Board.of(".", "."));
    }

    @Test
    void aBadBoardIsNamedWithItsFileAndLine() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.txt"), "1 2\n.#\n2 2\n..\n.\n");

        assertThatIOException()
                .isThrownBy(() -> GameFiles.readBoards(file))
                .withMessageStartingWith(file + ": board 1: line 5");
    }

    @Test
    void readsTheVeryStrategyThatWasStored() throws IOException {
        Strategy strategy = GameFiles.readStrategy(resultFile(), 2);

        assertThat(strategy.partnerRow(0)).isEqualTo(".#><.");
        assertThat(strategy.start()).contains(new Cell(0, 4));
    }

    @Test
    void saysWhyARecordHoldsNoStrategy() throws IOException {
        Path file = resultFile();

        assertThatIOException()
                .isThrownBy(() -> GameFiles.readStrategy(file, 0))
                .withMessageEndingWith("no board");
        assertThatIOException()
                .isThrownBy(() -> GameFiles.readStrategy(file, 1))
                .withMessageEndingWith("not hunter");
        assertThatIOException()
                .isThrownBy(() -> GameFiles.readStrategy(file, 3))
                .withMessageEndingWith("not exist");

        Files.writeString(file, Files.readString(file).replace("><", "<>"));
        assertThatIOException()
                .isThrownBy(() -> GameFiles.readStrategy(file, 2))
                .withMessageContaining("line 3");
    }

    private Path resultFile() throws IOException {
        Strategy strategy = Strategy.fromPartners(List.of(".#><."))
                .startingAt(new Cell(0, 4))
                .orElseThrow();
        Path file = folder.resolve("result.jsonl");
        try (OutputStream out = Files.newOutputStream(file)) {
            RecordWriter.write(
                    new Result.Rejected(origin(0), new Problem("empty", "no board", OptionalLong.empty())), out);
            RecordWriter.write(new Result.Coins(origin(1), List.of(), new RowAndCoins("AB")), out);
            RecordWriter.write(new Result.Hunter(origin(2), List.of(), strategy), out);
        }
        return file;
    }

    private static Origin origin(int index) {
        return new Origin("boards.txt", index, Optional.empty());
    }
}
