package io.gridmate.pipeline.run;

import io.gridmate.formats.BoardWriter;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Warning;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.StoredFileReader;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copies the boards of many files into packs, unsolved. A board that cannot be read is reported and left out. */
public final class Packer {
    /** What went into the packs, and what was left out. */
    public record Packed(long boards, long files, long rejected, long failed) {}

    private final StoredFileReader reader;
    private final BoardOutput output;
    private final RunListener listener;
    private final Consumer<String> remarks;
    private long boards;
    private long files;
    private long rejected;
    private long failed;

    /** The remarks are about boards that are left out or have warnings. */
    public Packer(Options options, BoardOutput output, RunListener listener, Consumer<String> remarks) {
        this.reader = new StoredFileReader(options);
        this.output = output;
        this.listener = listener;
        this.remarks = remarks;
    }

    public Packed pack(List<Input> inputs, int transfers) throws IOException {
        for (Input input : inputs) {
            ReadAhead.forEach(input.list().filter(listed -> !output.wrote(listed)), transfers, this::pack);
        }
        output.finish();
        return new Packed(boards, files, rejected, failed);
    }

    private void pack(SourceFile file) throws IOException {
        files++;
        try (SourceFile.Content content = file.open()) {
            Namer namer = new Namer(file);
            reader.read(file.key(), content.metadata(), content.bytes(), (analyzer, board) -> namer.accept(board));
            namer.finish();
        } catch (IOException | RuntimeException | VirtualMachineError thrown) {
            listener.failed(file.location(), WorkFault.ofOneFile(thrown));
            failed++;
        }
    }

    /** Holds a file's first board back until it knows whether that is the only one, which needs no number. */
    private final class Namer implements Reading.Sink {
        private final SourceFile file;
        private @Nullable Reading first;
        private long index;

        Namer(SourceFile file) {
            this.file = file;
        }

        @Override
        public void accept(Reading reading) throws IOException {
            if (first != null) {
                write(file, first, file.key() + "#0");
            }
            first = index == 0 ? reading : null;
            if (index > 0) {
                write(file, reading, file.key() + "#" + index);
            }
            index++;
        }

        void finish() throws IOException {
            if (first != null) {
                write(file, first, file.key());
            }
        }
    }

    private void write(SourceFile file, Reading reading, String place) throws IOException {
        String name = reading.origin().name().orElse(place);
        Optional<String> source = reading.origin().name().map(own -> place);
        List<Warning> warnings = reading.match(
                hunter -> {
                    BoardWriter.packLine(name, source, hunter, nextLine());
                    return hunter.warnings();
                },
                coins -> {
                    BoardWriter.packLine(name, source, coins, nextLine());
                    return coins.warnings();
                },
                bad -> {
                    rejected++;
                    String own =
                            bad.origin().name().map(given -> " (" + given + ")").orElse("");
                    remarks.accept(file.location() + own + ": not packed: " + Remarks.describe(bad.problem()));
                    return List.of();
                });
        warnings.forEach(warning -> remarks.accept(file.location() + ": warning: " + warning.message()));
    }

    private OutputStream nextLine() throws IOException {
        boards++;
        return output.next();
    }
}
