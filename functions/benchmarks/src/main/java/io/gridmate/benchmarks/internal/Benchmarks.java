package io.gridmate.benchmarks.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the chosen suites, and prints a Markdown table for each. A wrong result ends the run. */
@Command(
        name = "run",
        mixinStandardHelpOptions = true,
        description = "Measures Gridmate beside its peers. It needs Linux, taskset and two cores.")
public final class Benchmarks implements Callable<Integer> {
    enum Suite {
        SOLVER,
        HEADLINE,
        SHAPES,
        LARGE,
        PACKS,
        FILES,
        STEPS,
        REVIEW,
        VARIANTS,
        MEMORY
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
                    "Another checkout of Gridmate, for packs and files. Default: this one, which shows the noise.")
    private Path baseline = Launcher.ONE_CORE.checkout();

    @Option(names = "--rows", paramLabel = "REGEX", description = "Only the rows whose names hold a match.")
    private Pattern rows = Pattern.compile("");

    @Option(names = "--rounds", description = "How often a whole process is timed, at least. Default: 3.")
    private int rounds = 3;

    @Option(names = "--seed", description = "Default: a fresh one.")
    private long seed = new Random().nextInt(1_000_000);

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        System.out.println("Seed " + seed + ", Java " + Runtime.version());
        for (Suite suite : suites.isEmpty() ? List.of(Suite.values()) : suites) {
            try (Bench bench = new Bench(seed, rounds, rows)) {
                run(suite, bench);
            }
        }
        return 0;
    }

    private void run(Suite suite, Bench bench) throws IOException, InterruptedException {
        SolverSuites solver = new SolverSuites(bench, peers(peerCommands));
        BulkSuites bulk = new BulkSuites(bench, baseline);
        VariantSuites variants = new VariantSuites(bench);
        switch (suite) {
            case SOLVER -> solver.small();
            case HEADLINE -> solver.headline();
            case SHAPES -> solver.shapes();
            case LARGE -> solver.large();
            case PACKS -> bulk.packs();
            case FILES -> bulk.files();
            case STEPS -> variants.steps();
            case REVIEW -> ReviewSuite.run(bench);
            case VARIANTS -> {
                variants.race("king", peers(kingCommands));
                variants.race("knight", peers(knightCommands));
                variants.walls();
                variants.explanations();
            }
            case MEMORY -> variants.memory();
        }
    }

    private static List<Peer> peers(Map<String, String> commands) {
        return commands.entrySet().stream()
                .map(peer -> new Peer(peer.getKey(), List.of(peer.getValue().split(" +", -1))))
                .toList();
    }
}
