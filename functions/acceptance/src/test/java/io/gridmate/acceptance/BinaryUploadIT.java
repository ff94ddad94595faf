package io.gridmate.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.sync.RequestBody;

/** The libraries for arrays, pictures, workbooks and xz are in the functions' artifact, and work without a screen. */
@ExtendWith(Deployed.class)
class BinaryUploadIT {
    private static final Path SAMPLES = Program.ROOT.resolve("functions/formats/src/test/resources/samples/declared");

    @Test
    void eachFormatGetsTheCommandLinesResult(Stack stack, @TempDir Path scratch) throws IOException {
        Map<String, List<String>> filesByTrap = Map.of(
                "1", List.of("array.npy", "types.npz"),
                "", List.of("maze.png", "ros-map.pgm", "sheet.xlsx", "board.txt.xz"));
        Path out = scratch.resolve("out");
        for (Map.Entry<String, List<String>> group : filesByTrap.entrySet()) {
            Map<String, String> options = group.getKey().isEmpty() ? Map.of() : Map.of("trap", group.getKey());
            Path in = Files.createTempDirectory(scratch, "in");
            for (String name : group.getValue()) {
                Files.copy(SAMPLES.resolve(name), in.resolve(name));
                stack.boards()
                        .s3()
                        .putObject(
                                put -> put.bucket(stack.boards().name())
                                        .key(name)
                                        .metadata(options),
                                RequestBody.fromFile(SAMPLES.resolve(name)));
            }
            Stream<Object> command = Stream.of("analyze", in, "-o", out);
            stack.gridmate(Stream.concat(command, Stream.of(Boards.flags(options)))
                            .toArray())
                    .expectStatus(0);
        }
        stack.awaitQuiet();

        Map<String, String> expected = Boards.read(out.resolve("results"));
        assertThat(expected).hasSize(6);
        expected.forEach(
                (name, result) -> assertThat(stack.results().get(name)).as(name).contains(result));
    }
}
