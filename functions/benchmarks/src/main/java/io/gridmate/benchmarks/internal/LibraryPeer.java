package io.gridmate.benchmarks.internal;

import com.google.ortools.Loader;
import com.google.ortools.graph.MaxFlow;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.HopcroftKarpMaximumCardinalityBipartiteMatching;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** JGraphT and OR-Tools as {@link Peer} programs. Each gets its graph ready-built, and a second to warm up. */
public final class LibraryPeer {
    private static final long WARM_UP_NANOS = 1_000_000_000;

    private LibraryPeer() {}

    static List<Peer> all(Duration limit) {
        return List.of(peer("JGraphT", limit), peer("OR-Tools", limit));
    }

    private static Peer peer(String name, Duration limit) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        // JGraphT recurses along its paths.
        return new Peer(name, List.of(java, "-Xss1g", "-cp", classPath, LibraryPeer.class.getName(), name), limit);
    }

    public static void main(String[] args) throws IOException {
        Function<Board, LongSupplier> library = args[0].equals("JGraphT") ? LibraryPeer::jgrapht : LibraryPeer::orTools;
        Board board = Workloads.read(Path.of(args[1])).get(0);
        long best = Long.MAX_VALUE;
        long size = 0;
        for (long spent = 0; spent < WARM_UP_NANOS; ) {
            LongSupplier matching = library.apply(board);
            long began = System.nanoTime();
            size = matching.getAsLong();
            long took = System.nanoTime() - began;
            best = Math.min(best, took);
            spent += took;
        }
        System.out.println(size + " " + best / 1e6);
    }

    private static LongSupplier jgrapht(Board board) {
        Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        Set<Integer> black = new HashSet<>();
        Set<Integer> white = new HashSet<>();
        forEachEdge(board, (from, to) -> {
            black.add(from);
            white.add(to);
            graph.addVertex(from);
            graph.addVertex(to);
            graph.addEdge(from, to);
        });
        return () -> new HopcroftKarpMaximumCardinalityBipartiteMatching<>(graph, black, white)
                .getMatching()
                .getEdges()
                .size();
    }

    private static LongSupplier orTools(Board board) {
        Loader.loadNativeLibraries();
        MaxFlow flow = new MaxFlow();
        int source = board.rows() * board.cols();
        int sink = source + 1;
        boolean[] attached = new boolean[source];
        forEachEdge(board, (from, to) -> {
            if (!attached[from]) {
                flow.addArcWithCapacity(source, from, 1);
            }
            if (!attached[to]) {
                flow.addArcWithCapacity(to, sink, 1);
            }
            attached[from] = true;
            attached[to] = true;
            flow.addArcWithCapacity(from, to, 1);
        });
        return () -> flow.solve(source, sink) == MaxFlow.Status.OPTIMAL ? flow.getOptimalFlow() : -1;
    }

    private interface EdgeSink {
        void accept(int black, int white);
    }

    private static void forEachEdge(Board board, EdgeSink sink) {
        int[] steps = {0, -1, 0, 1, 0};
        for (int row = 0; row < board.rows(); row++) {
            for (int col = row % 2; col < board.cols(); col += 2) {
                for (int side = 0; side < 4; side++) {
                    Cell near = new Cell(row + steps[side], col + steps[side + 1]);
                    if (board.isFree(new Cell(row, col)) && board.isFree(near)) {
                        sink.accept(row * board.cols() + col, near.row() * board.cols() + near.col());
                    }
                }
            }
        }
    }
}
