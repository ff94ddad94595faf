package io.gridmate.cli.internal.boards;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.InputsMixin;
import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Figures;
import io.gridmate.cli.internal.terminal.RunReport;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.run.BoardOutput;
import io.gridmate.pipeline.run.FileSeries;
import io.gridmate.pipeline.run.Packer;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.Input;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code pack} command. */
@Command(
        name = "pack",
        sortOptions = false,
        description = "Gathers the boards of many small files into JSON Lines packs. Each board keeps its name.")
public final class PackCommand extends Subcommand {
    private static final int NUMBER_DIGITS = 6;
    private static final int MEBIBYTE_SHIFT = 20;

    @Mixin
    private InputsMixin arguments;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A folder or s3:// prefix for numbered packs, or one .jsonl file (default: standard output).")
    private @Nullable String output;

    @Option(
            names = "--pack-size",
            paramLabel = "MIB",
            description = "Start a new pack after this many MiB (default: 64).")
    private Optional<Integer> packSize = Optional.empty();

    @Mixin
    private OptionFlags.ForReading reading;

    @Override
    public Integer call() throws IOException {

        Options options = reading.toOptions();
        PathArguments places = new PathArguments(options, terminal.in());
        List<Input> inputs = arguments.findIn(places);
        BoardOutput packs = open(places);
        RunListener failures = (location, fault) -> terminal.complain(RunReport.failure(location, fault));
        try (packs) {
            Packer.Packed counts =
                    new Packer(options, packs, failures, terminal::complain).pack(inputs, places.transfers());
            places.reportPassedOver(terminal);
            return report(counts, packs);
        }
    }

    private BoardOutput open(PathArguments places) throws IOException {
        if (output == null || output.endsWith(".jsonl")) {
            require(packSize.isEmpty(), "--pack-size cuts numbered packs: give -o a folder");
            return output == null ? BoardOutput.onto(terminal.out()) : places.file(output, Draft.IfPresent.FAIL);
        }
        int mebibytes = packSize.orElse(64);
        require(mebibytes >= 1, "--pack-size is at least 1, not " + mebibytes);
        FileSeries.Capacity capacity = new FileSeries.Capacity(Long.MAX_VALUE, (long) mebibytes << MEBIBYTE_SHIFT);
        return FileSeries.numbered(places.folder(output), "pack", NUMBER_DIGITS, ".jsonl", capacity);
    }

    private int report(Packer.Packed counts, BoardOutput packs) {
        String into = packs instanceof FileSeries series ? " into " + Figures.count(series.files(), "pack") : "";
        terminal.complain("packed " + Figures.count(counts.boards(), "board") + " from "
                + Figures.count(counts.files(), "file") + into + ": " + Figures.count(counts.rejected()) + " rejected, "
                + Figures.count(counts.failed()) + " failed");
        return ExitStatus.after(counts.failed(), counts.rejected());
    }
}
