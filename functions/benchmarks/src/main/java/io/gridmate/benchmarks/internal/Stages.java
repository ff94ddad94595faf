package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Directions;
import io.gridmate.engine.internal.matching.Matcher;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The JMH benchmarks. One operation takes every board of a folder through one stage. */
@State(Scope.Benchmark)
public class Stages {
    private static final Directions SIDES = new Directions(new int[] {0, 0, -1, 1}, new int[] {-1, 1, 0, 0}, "<>^v");

    @Param("")
    public String folder = "";

    private final List<byte[]> files = new ArrayList<>();
    private final List<Strategy> solved = new ArrayList<>();
    private final List<long[]> freeCells = new ArrayList<>();

    /** Made for JMH. */
    public Stages() {}

    @Setup
    public void load() throws IOException {
        for (Path file : Workloads.filesIn(Path.of(folder))) {
            Board board = Workloads.read(file).get(0);
            files.add(Files.readAllBytes(file));
            solved.add(Hunter.solve(board));
            freeCells.add(Workloads.freeCells(board));
        }
    }

    /** The matching and the winning starts. */
    @Benchmark
    public void solving() {
        for (Strategy known : solved) {
            Strategy again = Hunter.solve(known.board());
            if (again.matchingSize() != known.matchingSize()
                    || again.winningStartCount() != known.winningStartCount()) {
                throw new IllegalStateException("the solver changed its answer");
            }
        }
    }

    @Benchmark
    public void parsing(Blackhole sink) throws IOException {
        for (byte[] file : files) {
            sink.consume(Workloads.read(new ByteArrayInputStream(file)).get(0));
        }
    }

    /** Knows the board's size, skips its header, and takes every byte on trust. */
    @Benchmark
    public void bareParsing(Blackhole sink) {
        for (int i = 0; i < files.size(); i++) {
            byte[] file = files.get(i);
            int rows = solved.get(i).board().rows();
            int cols = solved.get(i).board().cols();
            long[] free = Bits.allocate(rows * cols);
            for (int row = 0; row < rows; row++) {
                int line = file.length - (rows - row) * (cols + 1);
                for (int col = 0; col < cols; col += 64) {
                    long cells = 0;
                    for (int at = Math.min(cols, col + 64) - 1; at >= col; at--) {
                        cells = (cells << 1) | (~file[line + at] & 1); // The code of '.' is even, and that of '#' odd.
                    }
                    Bits.orWindow(free, row * cols + col, cells);
                }
            }
            sink.consume(Board.fromBits(rows, cols, free));
        }
    }

    @Benchmark
    public List<Matcher> matching() {
        List<Matcher> matchers = new ArrayList<>();
        for (int i = 0; i < solved.size(); i++) {
            Board board = solved.get(i).board();
            Adjacency adjacency = new Adjacency(board.rows(), board.cols(), SIDES, null);
            matchers.add(Matcher.match(adjacency, freeCells.get(i), Runnable::run, 1));
        }
        return matchers;
    }

    @Benchmark
    public void winningStarts(Matched matched, Blackhole sink) {
        for (Matcher matcher : matched.matchers) {
            sink.consume(matcher.solution());
        }
    }

    @Benchmark
    public void writing() throws IOException {
        for (Strategy strategy : solved) {
            Records.write(strategy, OutputStream.nullOutputStream());
        }
    }

    /** Fresh matchings for each operation, since finding the winning starts uses a matching up. */
    @State(Scope.Thread)
    public static class Matched {
        private List<Matcher> matchers = List.of();

        /** Made for JMH. */
        public Matched() {}

        @Setup(Level.Invocation)
        public void match(Stages stages) {
            matchers = stages.matching();
        }
    }
}
