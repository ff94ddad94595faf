package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.OptionFlags;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.cli.internal.files.InputsMixin;
import io.gridmate.cli.internal.files.PathArguments;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.analysis.Printer;
import io.gridmate.pipeline.internal.bulk.Input;
import io.gridmate.pipeline.internal.bulk.Layout;
import io.gridmate.pipeline.internal.bulk.Redo;
import io.gridmate.pipeline.internal.bulk.StoreRun;
import io.gridmate.pipeline.internal.bulk.StreamRun;
import io.gridmate.pipeline.internal.bulk.Totals;
import io.gridmate.pipeline.internal.store.DiskFault;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.store.Store;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code analyze} command. */
@Command(
        name = "analyze",
        sortOptions = false,
        description = {
            "Solves every board of the inputs.",
            "Records go to standard output, where a terminal gets a verdict per board instead. With -o they go to"
                    + " OUT/results/, beside OUT/summary.csv, and a second run redoes only what is missing or changed."
        })
public final class AnalyzeCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 1024;

    private final Terminal terminal;

    @Spec
    private CommandSpec command;

    @Mixin
    private InputsMixin arguments;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A folder or s3:// prefix for results/ and summary.csv.")
    private @Nullable String output;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads solve boards (default: one per core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--force", description = "Redo the files whose results in OUT are current too.")
    private boolean force;

    @Option(names = "--dry-run", description = "List what would be analyzed or skipped, and write nothing.")
    private boolean dryRun;

    @Mixin
    private OptionFlags reading;

    public AnalyzeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (threads < 1 || threads > MOST_THREADS) {
            throw usage("--threads is from 1 to " + MOST_THREADS + ", not " + threads);
        }
        Options options = reading.toOptions();
        PathArguments places = new PathArguments(options, terminal.in());
        Optional<StoreRun> toStore = Optional.empty();
        List<Input> inputs;
        try {
            if (output != null) {
                Store store = places.output(output, List.of(Layout.RESULTS, Layout.SUMMARY, Layout.HIDDEN));
                toStore = Optional.of(new StoreRun(options, store, force ? Redo.ALL : Redo.CHANGED));
            }
            inputs = arguments.findIn(places);
        } catch (IllegalArgumentException wrong) {
            throw usage(String.valueOf(wrong.getMessage()));
        }
        if (toStore.isPresent()) {
            refuseSharedNames(inputs);
        }
        if (dryRun) {
            return new DryRun(terminal, toStore).list(inputs);
        }
        try (Crew crew = new Crew(threads, workers(places), options.limits())) {
            return toStore.isPresent() ? store(toStore.get(), inputs, crew) : print(options, inputs, crew);
        }
    }

    /** This thread reads and solves when records go to standard output. With -o it only lists and summarizes. */
    private int workers(PathArguments places) {
        if (threads == 1) {
            return 0;
        }
        return places.transfers() + (output == null ? threads - 1 : threads);
    }

    private void refuseSharedNames(List<Input> inputs) throws IOException {
        Optional<NameClash> clash = NameClash.among(inputs);
        if (clash.isPresent()) {
            SourceFile one = clash.get().one();
            throw usage(one.location() + " and " + clash.get().other().location() + " would both be written to "
                    + Layout.resultKey(one.key()) + ": give a folder that holds both, or use two outputs");
        }
    }

    private int store(StoreRun run, List<Input> inputs, Crew crew) throws IOException {
        Totals totals;
        Progress progress = Progress.of(inputs, terminal);
        Farewell farewell = new Farewell(progress, terminal);
        try (progress;
                farewell) {
            totals = run.run(inputs, crew, progress);
        } catch (DiskFault fault) {
            throw new IOException(fault.getMessage() + "; " + Farewell.CARRY_ON, fault);
        }
        terminal.complain(
                Closing.totals(totals) + "; summary in " + run.output().locate(Layout.SUMMARY));
        return Closing.status(totals);
    }

    private int print(Options options, List<Input> inputs, Crew crew) throws IOException {
        boolean toPerson = terminal.isInteractive(Terminal.Stream.OUT);
        StreamRun run = new StreamRun(options, toPerson ? new Verdicts() : Printer.RECORDS, terminal.out());
        Totals totals;
        try (Progress progress = toPerson ? new Progress(terminal) : Progress.of(inputs, terminal)) {
            totals = run.run(inputs, crew, progress);
        } catch (UncheckedIOException fault) {
            return Closing.afterFailedOutput(fault, terminal);
        }
        terminal.complain(Closing.totals(totals));
        return Closing.status(totals);
    }

    private ParameterException usage(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
