package io.gridmate.cli.internal.analyze;

import static io.gridmate.cli.internal.terminal.Figures.count;
import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.InputsMixin;
import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.OnCtrlC;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.Options;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.analysis.ResultPrinter;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.run.StoreRun;
import io.gridmate.pipeline.run.StreamRun;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The {@code analyze} command. Unlike the others it has no annotations: on Java 17, reading the first ones takes a third
 * as long as a whole small run, and no class archive can save that.
 */
public final class AnalyzeCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 1024;
    private static final String CARRY_ON = "finished results are kept, and the same command carries on";

    private final Terminal terminal;
    private final InputsMixin arguments = new InputsMixin();
    private final OptionFlags reading = new OptionFlags();
    private final OptionSpec output = OptionSpec.builder("-o", "--output")
            .paramLabel("OUT")
            .type(String.class)
            .description("A folder or s3:// prefix for results/ and summary.csv.")
            .build();
    private final OptionSpec threads = OptionSpec.builder("--threads")
            .paramLabel("N")
            .type(int.class)
            .initialValue(Runtime.getRuntime().availableProcessors())
            .description("How many threads solve boards (default: one per core).")
            .build();
    private final OptionSpec force = toggle("--force", "Redo the files whose results in OUT are current too.");
    private final OptionSpec prune =
            toggle("--prune", "Remove the results in OUT whose source is gone from the inputs.");
    private final OptionSpec dryRun =
            toggle("--dry-run", "List what would be analyzed, skipped or pruned, and write nothing.");
    private final OptionSpec summary =
            toggle("--summary", "Print the summary's CSV instead of records. With -o, print it as well.");

    public AnalyzeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    public CommandSpec spec() {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(this).name("analyze");
        spec.usageMessage()
                .sortOptions(false)
                .description(
                        "Solves every board of the inputs.",
                        "Records go to standard output, where a terminal gets a verdict per board instead. With -o they go to"
                                + " OUT/results/, beside OUT/summary.csv, and a second run redoes only what is missing or changed.");
        arguments.addTo(spec);
        for (OptionSpec flag : List.of(output, threads, force, prune, dryRun, summary)) {
            spec.addOption(flag);
        }
        reading.addTo(spec);
        return spec;
    }

    private static OptionSpec toggle(String name, String description) {
        return OptionSpec.builder(name).description(description).build();
    }

    private static boolean isOn(OptionSpec toggle) {
        return Boolean.TRUE.equals(toggle.getValue());
    }

    @Override
    public Integer call() throws IOException {
        int solvers = threads.getValue();
        String place = output.getValue();
        require(solvers >= 1 && solvers <= MOST_THREADS, "--threads is from 1 to " + MOST_THREADS + ", not " + solvers);
        require(!isOn(prune) || place != null, "--prune removes results from an output: give -o OUT");
        Options options = reading.toOptions();
        PathArguments places = new PathArguments(options, terminal.in());
        FileAnalyzer analyzer = new FileAnalyzer(options, solvers);
        int status = place == null ? toStream(analyzer, places) : toOutput(analyzer, places, places.folder(place));
        places.reportPassedOver(terminal);
        return status;
    }

    private int transfers(PathArguments places) {
        return threads.<Integer>getValue() == 1 ? 0 : places.transfers();
    }

    private int toStream(FileAnalyzer analyzer, PathArguments places) throws IOException {
        List<Input> inputs = arguments.findIn(places);
        if (isOn(dryRun)) {
            return new DryRun(terminal, Optional.empty()).list(inputs);
        }
        boolean toPerson = terminal.isInteractive(Terminal.Stream.OUT);
        ResultPrinter printer = toPerson ? new VerdictPrinter() : ResultPrinter.RECORDS;
        if (isOn(summary)) {
            printer = ResultPrinter.SUMMARY_ROWS;
            terminal.out().write(SummaryCsv.header());
        }
        Totals totals;
        LiveProgress progress = new LiveProgress(terminal);
        try (progress) {
            if (!toPerson) {
                progress.show(inputs);
            }
            totals = new StreamRun(analyzer, printer, terminal.out()).run(inputs, transfers(places), progress);
        }
        return progress.conclude(totals, "");
    }

    private int toOutput(FileAnalyzer analyzer, PathArguments places, Store store) throws IOException {
        StoreRun run = new StoreRun(analyzer, store, isOn(force) ? Redo.ALL : Redo.CHANGED, places::folder);
        List<Input> inputs = arguments.findIn(places);
        require(
                !isOn(prune) || inputs.stream().allMatch(input -> input.folder().isPresent()),
                "--prune cannot tell what is gone from standard input or a pipe");
        run.check(inputs);
        int status = isOn(dryRun)
                ? new DryRun(terminal, Optional.of(run)).list(inputs)
                : store(run, inputs, transfers(places));
        if (isOn(prune)) {
            terminal.complain(
                    isOn(dryRun)
                            ? "would prune "
                                    + count(run.previewPruning(inputs, 1 + transfers(places), this::tell), "result")
                            : "pruned " + count(run.prune(inputs, 1 + transfers(places), this::tell), "result"));
        }
        if (isOn(summary) && !isOn(dryRun)) {
            try (InputStream rows = store.read(SummaryCsv.FILE_NAME)) {
                rows.transferTo(terminal.out());
            }
        }
        return status;
    }

    private int store(StoreRun run, List<Input> inputs, int transfers) throws IOException {
        Totals totals;
        LiveProgress progress = new LiveProgress(terminal);
        OnCtrlC notice = new OnCtrlC(() -> {
            progress.close();
            terminal.complain("stopped; " + CARRY_ON);
        });
        try (progress;
                notice) {
            progress.show(inputs);
            totals = run.run(inputs, transfers, progress);
        } catch (WorkFault fault) {
            fault.throwUnless(WorkFault.Kind.OUTPUT);
            throw new IOException(fault.getMessage() + "; " + CARRY_ON, fault);
        }
        return progress.conclude(totals, "; summary in " + run.output().locate(SummaryCsv.FILE_NAME));
    }

    private void tell(String result, boolean pruned) throws IOException {
        if (!pruned) {
            terminal.complain(result + ": kept, since its source is not known or cannot be looked at");
        } else if (isOn(dryRun)) {
            terminal.println("prune   " + Terminal.printable(result));
        }
    }
}
