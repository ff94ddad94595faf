package io.gridmate.benchmarks.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the chosen suites, and prints a Markdown table for each. A wrong result ends the run. */
@Command(name = "run", mixinStandardHelpOptions = true, description = "Measures Gridmate beside its peers.")
public final class Benchmarks implements Callable<Integer> {
    enum Suite {
        SOLVER,
        SHAPES,
        MAPS,
        SCALING,
        STAGES,
        READING,
        LIBRARIES,
        REVIEW,
        PROCESS,
        HUGE,
        PACK,
        MILLION,
        FILES,
        WRITING,
        HEADLINE,
        HARD,
        GROWTH,
        THREADS,
        VARIANTS,
        EXPLAIN,
        CAPPED,
        HTTP,
        BASELINE
    }

    @Parameters(paramLabel = "SUITE", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Suite> suites = new ArrayList<>();

    @Option(
            names = "--peer",
            paramLabel = "NAME=COMMAND",
            description =
                    "An outside program. It is given a file with `N M` and rows of . and #, and prints the size of"
                            + " a maximum matching and the milliseconds that the matching took.")
    private Map<String, String> peerCommands = new LinkedHashMap<>();

    @Option(names = "--king-peer", paramLabel = "NAME=COMMAND", description = "The same for a king's steps.")
    private Map<String, String> kingCommands = new LinkedHashMap<>();

    @Option(names = "--knight-peer", paramLabel = "NAME=COMMAND", description = "The same for a knight's steps.")
    private Map<String, String> knightCommands = new LinkedHashMap<>();

    @Option(
            names = "--baseline",
            paramLabel = "CHECKOUT",
            description =
                    "Another checkout of Gridmate, for the baseline suite. Default: this one, which shows the noise.")
    private Path baseline = Path.of(System.getProperty("gridmate.root"));

    @Option(names = "--maps", paramLabel = "FOLDER", description = "Board files in any form, for the maps suite.")
    private List<Path> mapFolders = new ArrayList<>();

    @Option(names = "--seed", description = "Default: a fresh one.")
    private long seed = new Random().nextInt(1_000_000);

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For one run of a peer. Default: 120.")
    private int timeLimit = 120;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        System.out.println("Seed " + seed + ", Java " + Runtime.version() + ", "
                + Runtime.getRuntime().availableProcessors() + " processors");
        Duration limit = Duration.ofSeconds(timeLimit);
        List<Peer> peers = peers(peerCommands);
        for (Suite suite : suites.isEmpty() ? List.of(Suite.values()) : suites) {
            try (Scratch scratch = new Scratch(Files.createTempDirectory("gridmate-benchmarks"))) {
                Workloads workloads = new Workloads(scratch, seed);
                SolverSuites solver = new SolverSuites(workloads, peers);
                ProcessSuites process = new ProcessSuites(workloads, peers, scratch);
                BulkSuites bulk = new BulkSuites(seed, peers, scratch);
                VariantSuites variants = new VariantSuites(workloads, scratch, seed);
                switch (suite) {
                    case SOLVER -> solver.families();
                    case SHAPES -> solver.shapes();
                    case MAPS -> solver.maps(mapFolders);
                    case SCALING -> solver.scaling();
                    case STAGES -> solver.stages();
                    case READING -> solver.reading();
                    case LIBRARIES -> solver.libraries(limit);
                    case REVIEW -> ReviewSuite.run(seed);
                    case PROCESS -> process.largeBoards();
                    case HUGE -> process.hugeBoards();
                    case PACK -> bulk.pack();
                    case MILLION -> bulk.million();
                    case FILES -> bulk.files();
                    case WRITING -> bulk.writtenPack();
                    case HEADLINE -> solver.headline();
                    case HARD -> solver.hardShapes();
                    case GROWTH -> solver.hardShapeGrowth();
                    case THREADS -> process.twoThreads();
                    case VARIANTS -> variants.rules(peers(kingCommands), peers(knightCommands));
                    case EXPLAIN -> variants.explanations();
                    case CAPPED -> variants.cappedHeaps();
                    case HTTP -> HttpSuite.run(seed);
                    case BASELINE -> new BaselineSuite(baseline, scratch, seed).run();
                }
            }
        }
        return 0;
    }

    private List<Peer> peers(Map<String, String> commands) {
        return commands.entrySet().stream()
                .map(peer -> new Peer(
                        peer.getKey(), List.of(peer.getValue().split(" +", -1)), Duration.ofSeconds(timeLimit)))
                .toList();
    }
}
