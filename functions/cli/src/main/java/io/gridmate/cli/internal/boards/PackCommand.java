package io.gridmate.cli.internal.boards;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.InputsMixin;
import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Figures;
import io.gridmate.cli.internal.terminal.RunReport;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.formats.BoardWriter;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Warning;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.StoredFileReader;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.run.BoardOutput;
import io.gridmate.pipeline.run.ReadAhead;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code pack} command. It solves nothing. A board that cannot be read is reported and left out. */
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

    private long boards;
    private long files;
    private long rejected;
    private long failed;

    @Override
    public Integer call() throws IOException {
        Options options = reading.toOptions();
        PathArguments places = new PathArguments(options, terminal.in());
        List<Input> inputs = arguments.findIn(places);
        StoredFileReader reader = new StoredFileReader(options);
        try (BoardOutput packs = open(places)) {
            for (Input input : inputs) {
                Listing others = input.list().filter(listed -> !packs.wrote(listed));
                ReadAhead.forEach(others, places.transfers(), file -> pack(file, reader, packs));
            }
            packs.finish();
            places.reportPassedOver(terminal);
            String into = output == null ? "" : " into " + Figures.count(packs.files(), "pack");
            terminal.complain("packed " + Figures.count(boards, "board") + " from " + Figures.count(files, "file")
                    + into + ": " + Figures.count(rejected) + " rejected, " + Figures.count(failed) + " failed");
            return ExitStatus.after(failed, rejected);
        }
    }

    private BoardOutput open(PathArguments places) throws IOException {
        if (output == null || output.endsWith(".jsonl")) {
            require(packSize.isEmpty(), "--pack-size cuts numbered packs: give -o a folder");
            return output == null ? BoardOutput.onto(terminal.out()) : places.file(output, Draft.IfPresent.FAIL);
        }
        int mebibytes = packSize.orElse(64);
        require(mebibytes >= 1, "--pack-size is at least 1, not " + mebibytes);
        BoardOutput.Capacity capacity = new BoardOutput.Capacity(Long.MAX_VALUE, (long) mebibytes << MEBIBYTE_SHIFT);
        return BoardOutput.numbered(places.folder(output), "pack", NUMBER_DIGITS, ".jsonl", capacity);
    }

    /** Holds the file's first board back until it knows whether that is the only one, which needs no number. */
    private void pack(SourceFile file, StoredFileReader reader, BoardOutput packs) throws IOException {
        files++;
        Queue<Reading> first = new ArrayDeque<>();
        try (SourceFile.Content content = file.open()) {
            reader.read(file.key(), content.metadata(), content.bytes(), (analyzer, board) -> {
                if (!first.isEmpty()) {
                    write(file, first.remove(), "#0", packs);
                }
                if (board.origin().index() == 0) {
                    first.add(board);
                } else {
                    write(file, board, "#" + board.origin().index(), packs);
                }
            });
            if (!first.isEmpty()) {
                write(file, first.remove(), "", packs);
            }
        } catch (IOException | RuntimeException | VirtualMachineError thrown) {
            terminal.complain(RunReport.failure(file.location(), WorkFault.ofOneFile(thrown)));
            failed++;
        }
    }

    private void write(SourceFile file, Reading board, String number, BoardOutput packs) throws IOException {
        Optional<String> ownName = board.origin().name();
        if (board instanceof Reading.Rejected bad) {
            String named = ownName.map(own -> " (" + own + ")").orElse("");
            terminal.complain(file.location() + named + ": not packed: " + Remarks.describe(bad.problem()));
            rejected++;
            return;
        }
        String place = file.key() + number;
        BoardWriter.packLine(ownName.orElse(place), ownName.map(own -> place), board, packs.next());
        boards++;
        for (Warning warning : board.warnings()) {
            terminal.complain(file.location() + ": warning: " + warning.message());
        }
    }
}
