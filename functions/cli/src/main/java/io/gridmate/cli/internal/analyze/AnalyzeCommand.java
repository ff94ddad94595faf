package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.arguments.InputsMixin;
import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.Figures;
import io.gridmate.cli.internal.terminal.RunReport;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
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

/** The {@code analyze} command. */
public final class AnalyzeCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final InputsMixin arguments = new InputsMixin();
    private final AnalyzeFlags flags = new AnalyzeFlags();
    private final OptionFlags reading = new OptionFlags();

    public AnalyzeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The command as picocli needs it. */
    public CommandSpec spec() {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(this).name("analyze");
        spec.usageMessage()
                .sortOptions(false)
                .description(
                        "Solves every board of the inputs.",
                        "Records go to standard output, where a terminal gets a verdict per board instead. With -o they go to"
                                + " OUT/results/, beside OUT/summary.csv, and a second run redoes only what is missing or changed.");
        arguments.addTo(spec);
        flags.addTo(spec);
        reading.addTo(spec);
        return spec;
    }

    @Override
    public Integer call() throws IOException {
        flags.check();
        Options options = reading.toOptions();
        PathArguments places = new PathArguments(options, terminal.in());
        FileAnalyzer analyzer = new FileAnalyzer(options, flags.threads());
        Optional<String> output = flags.output();
        int status = output.isEmpty() ? toStream(analyzer, places) : toOutput(analyzer, places, output.get());
        places.reportPassedOver(terminal);
        return status;
    }

    private int toStream(FileAnalyzer analyzer, PathArguments places) throws IOException {
        List<Input> inputs = arguments.findIn(places);
        return flags.dryRun()
                ? new DryRun(terminal, Optional.empty()).list(inputs)
                : print(analyzer, inputs, transfers(places));
    }

    private int transfers(PathArguments places) {
        return flags.threads() == 1 ? 0 : places.transfers();
    }

    private int toOutput(FileAnalyzer analyzer, PathArguments places, String place) throws IOException {
        Store store = places.folder(place);
        StoreRun run = new StoreRun(analyzer, store, flags.force() ? Redo.ALL : Redo.CHANGED, places::folder);
        List<Input> inputs = arguments.findIn(places);
        if (flags.prune() && inputs.stream().anyMatch(input -> input.folder().isEmpty())) {
            throw new UsageException("--prune cannot tell what is gone from standard input or a pipe");
        }
        run.check(inputs);
        int status = flags.dryRun()
                ? new DryRun(terminal, Optional.of(run)).list(inputs)
                : store(run, inputs, transfers(places));
        if (flags.prune()) {
            prune(run, inputs, 1 + transfers(places));
        }
        if (flags.summary() && !flags.dryRun()) {
            try (InputStream rows = run.output().read(SummaryCsv.FILE_NAME)) {
                rows.transferTo(terminal.out());
            }
        }
        return status;
    }

    private void prune(StoreRun run, List<Input> inputs, int threads) throws IOException {
        StoreRun.PruneListener listener = (location, pruned) -> {
            if (!pruned) {
                terminal.complain(location + ": kept, since its source is not known or cannot be looked at");
            } else if (flags.dryRun()) {
                terminal.println("prune   " + Terminal.printable(location));
            }
        };
        terminal.complain(
                flags.dryRun()
                        ? "would prune " + Figures.count(run.previewPruning(inputs, threads, listener), "result")
                        : "pruned " + Figures.count(run.prune(inputs, threads, listener), "result"));
    }

    private int store(StoreRun run, List<Input> inputs, int transfers) throws IOException {
        Totals totals;
        Progress progress = Progress.of(inputs, terminal);
        InterruptNotice notice = new InterruptNotice(progress, terminal);
        try (progress;
                notice) {
            totals = run.run(inputs, transfers, progress);
        } catch (WorkFault fault) {
            fault.throwUnless(WorkFault.Kind.OUTPUT);
            throw new IOException(fault.getMessage() + "; " + InterruptNotice.CARRY_ON, fault);
        }
        terminal.complain(
                RunReport.totals(totals) + "; summary in " + run.output().locate(SummaryCsv.FILE_NAME));
        return RunReport.status(totals);
    }

    private int print(FileAnalyzer analyzer, List<Input> inputs, int transfers) throws IOException {
        boolean toPerson = terminal.isInteractive(Terminal.Stream.OUT);
        ResultPrinter printer =
                flags.summary() ? ResultPrinter.SUMMARY_ROWS : toPerson ? new VerdictPrinter() : ResultPrinter.RECORDS;
        StreamRun run = new StreamRun(analyzer, printer, terminal.out());
        Totals totals;
        try (Progress progress = toPerson ? new Progress(terminal) : Progress.of(inputs, terminal)) {
            if (flags.summary()) {
                terminal.out().write(SummaryCsv.header());
            }
            totals = run.run(inputs, transfers, progress);
        }
        terminal.complain(RunReport.totals(totals));
        return RunReport.status(totals);
    }
}
