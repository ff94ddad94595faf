package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.internal.Bits;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import io.gridmate.tools.generate.Family;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Makes the boards that the suites run on. */
final class Workloads {
    record Kind(String name, Family family, double trapShare) {
        static Kind random(int percent) {
            return new Kind(percent + "% traps", Family.RANDOM, percent / 100.0);
        }

        static Kind of(Family family) {
            return new Kind(family.label(), family, 0);
        }
    }

    static final List<Kind> SUITE = List.of(
            Kind.random(1),
            Kind.random(5),
            Kind.random(10),
            Kind.random(20),
            Kind.random(35),
            Kind.of(Family.FAR_APART),
            Kind.of(Family.SERPENTINE));

    /** Shapes that are known to trouble other matchers. */
    static final List<Kind> SHAPES = List.of(
            Kind.of(Family.EMPTY),
            Kind.random(3),
            Kind.of(Family.FAR_APART_UP),
            Kind.of(Family.FAR_APART_RIGHT),
            Kind.of(Family.FAR_APART_LEFT),
            new Kind("far-apart-left, 3% traps", Family.FAR_APART_LEFT, 0.03),
            Kind.of(Family.AZTEC_DIAMOND),
            new Kind("aztec-diamond, 1% traps", Family.AZTEC_DIAMOND, 0.01),
            Kind.of(Family.SPIRAL),
            Kind.of(Family.COMB),
            Kind.of(Family.MAZE));

    private final Scratch scratch;
    private final SplittableRandom seeds;

    Workloads(Scratch scratch, long seed) {
        this.scratch = scratch;
        this.seeds = new SplittableRandom(seed);
    }

    List<Workload> squares(List<Kind> kinds, int side, int count) throws IOException {
        List<Workload> workloads = new ArrayList<>();
        for (Kind kind : kinds) {
            workloads.add(of(kind, side, side, count));
        }
        return workloads;
    }

    Workload of(Kind kind, int rows, int cols, int count) throws IOException {
        List<Board> boards = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            boards.add(kind.family().board(rows, cols, kind.trapShare(), seeds.nextLong()));
        }
        return of(kind.name(), boards);
    }

    Workload of(HardShape shape, int side, int count) throws IOException {
        return of(
                shape.label(),
                Stream.generate(() -> shape.board(side, seeds.split()))
                        .limit(count)
                        .toList());
    }

    /** One workload for each file of the folder that holds a hunter board. */
    List<Workload> inFolder(Path folder) throws IOException {
        List<Workload> workloads = new ArrayList<>();
        for (Path file : filesIn(folder)) {
            List<Board> boards = read(file);
            if (!boards.isEmpty()) {
                String size = boards.get(0).rows() + "×" + boards.get(0).cols();
                workloads.add(of(file.getFileName() + ", " + size, boards));
            }
        }
        return workloads;
    }

    Workload of(String name, List<Board> boards) throws IOException {
        Path folder = Files.createTempDirectory(scratch.folder(), "boards");
        List<Workload.Sample> samples = new ArrayList<>();
        for (Board board : boards) {
            Path file = folder.resolve(samples.size() + ".txt");
            Files.writeString(file, board.rows() + " " + board.cols() + "\n" + board);
            Strategy strategy = Hunter.solve(board);
            ByteArrayOutputStream record = new ByteArrayOutputStream();
            Records.write(strategy, record);
            Records.verify(new ByteArrayInputStream(record.toByteArray()), 1);
            samples.add(new Workload.Sample(file, strategy.matchingSize()));
        }
        return new Workload(name, folder, samples);
    }

    /** The same boards in another form, which {@code spelling} makes from the lines of . and #. */
    Workload respelled(Workload plain, UnaryOperator<String> spelling) throws IOException {
        Path folder = Files.createTempDirectory(scratch.folder(), "boards");
        List<Workload.Sample> samples = new ArrayList<>();
        for (Workload.Sample sample : plain.samples()) {
            List<Board> board = read(sample.file());
            Path file = folder.resolve(sample.file().getFileName());
            Files.writeString(file, spelling.apply(board.get(0).toString()));
            if (!read(file).equals(board)) {
                throw new IllegalStateException(file + " was misread");
            }
            samples.add(new Workload.Sample(file, sample.matchingSize()));
        }
        return new Workload(plain.name(), folder, samples);
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static List<Board> read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    static List<Board> read(InputStream in) throws IOException {
        List<Board> boards = new ArrayList<>();
        new Analyzer(Options.defaults()).read("workload", in, reading -> {
            if (reading instanceof Reading.Hunter grid) {
                boards.add(grid.board());
            }
        });
        return boards;
    }

    /** A bit for each cell, in reading order. */
    static long[] freeCells(Board board) {
        long[] free = Bits.allocate(board.rows() * board.cols());
        for (int cell = 0; cell < board.rows() * board.cols(); cell++) {
            if (board.isFree(new Cell(cell / board.cols(), cell % board.cols()))) {
                Bits.set(free, cell);
            }
        }
        return free;
    }
}
