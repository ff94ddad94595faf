package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import io.gridmate.engine.Board;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times the readers alone, warm, on random 100 by 100 boards in memory. The argument is the number of boards. */
final class ReadingSpeed {
    private static final int SIDE = 100;
    private static final int ROUNDS = 9;

    private ReadingSpeed() {}

    public static void main(String[] args) throws IOException {
        int count = Integer.parseInt(args[0]);
        Random random = new Random(1);
        List<String> grids = Stream.generate(() -> Board.fromBits(
                        SIDE, SIDE, random.longs(SIDE * SIDE / 64 + 1).toArray()))
                .limit(count)
                .map(Board::toString)
                .toList();
        List<String> texts =
                grids.stream().map(grid -> SIDE + " " + SIDE + "\n" + grid).toList();
        String pack = grids.stream()
                .map(grid ->
                        "{\"name\":\"board.txt\",\"grid\":[\"" + grid.strip().replace("\n", "\",\"") + "\"]}\n")
                .collect(Collectors.joining());
        time("text, a file for each board", count, texts);
        time("text, one file", count, List.of(String.join("", texts)));
        time("JSON Lines pack", count, List.of(pack));
        time("JSON list, through Jackson", count, List.of("[" + pack.replace("\n", ",\n") + "]"));
        time(
                "CSV, a file for each board",
                count,
                grids.stream()
                        .map(grid -> grid.replace(".", ".,").replace("#", "#,"))
                        .toList());
    }

    private static void time(String form, int boards, List<String> contents) throws IOException {
        List<byte[]> files =
                contents.stream().map(content -> content.getBytes(UTF_8)).toList();
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        ReadOptions options = ReadOptions.defaults();
        long[] nanos = new long[ROUNDS];
        long allocated = 0;
        for (int round = 0; round < ROUNDS; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            for (byte[] file : files) {
                BoardFile.read(new ByteArrayInputStream(file), options, Reading.Grid.class::cast);
            }
            nanos[round] = System.nanoTime() - start;
            allocated = thread.getCurrentThreadAllocatedBytes() - before;
        }
        Arrays.sort(nanos);
        double perCell = (double) nanos[ROUNDS / 2] / boards / SIDE / SIDE;
        System.out.printf(
                Locale.ROOT,
                "%-30s %6.2f ns per cell %7d bytes allocated per board%n",
                form,
                perCell,
                allocated / boards);
    }
}
