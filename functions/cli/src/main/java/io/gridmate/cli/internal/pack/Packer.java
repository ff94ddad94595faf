package io.gridmate.cli.internal.pack;

import io.gridmate.cli.internal.files.BoardOutput;
import io.gridmate.cli.internal.generate.BoardWriter;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Warning;
import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.bulk.Input;
import io.gridmate.pipeline.internal.bulk.ReadAhead;
import io.gridmate.pipeline.internal.bulk.Watcher;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Copies the boards of many files into packs, unsolved. A board that cannot be read is reported and left out. */
public final class Packer {
    /** Hears what a pack cannot hold. */
    public interface Listener extends Watcher {
        void rejected(SourceFile file, Reading.Rejected board);

        void warned(SourceFile file, Warning warning);
    }

    public record Counts(long boards, long files, long rejected, long failed) {}

    private final FileAnalyzer reader;
    private final BoardOutput output;
    private final Listener listener;
    private long boards;
    private long files;
    private long rejected;
    private long failed;

    public Packer(Options options, BoardOutput output, Listener listener) {
        this.reader = new FileAnalyzer(options);
        this.output = output;
        this.listener = listener;
    }

    public Counts pack(List<Input> inputs, Crew crew) throws IOException {
        for (Input input : inputs) {
            Listing listing = ReadAhead.of(input.list().filter(file -> !output.wrote(file)), crew);
            for (Optional<SourceFile> file = listing.next(); file.isPresent(); file = listing.next()) {
                pack(file.get());
            }
        }
        output.finish();
        return new Counts(boards, files, rejected, failed);
    }

    private void pack(SourceFile file) {
        files++;
        try (SourceFile.Content content = file.open()) {
            Namer namer = new Namer(file);
            reader.forMetadata(content.metadata()).read(file.key(), content.bytes(), namer);
            namer.finish();
        } catch (IOException fault) {
            failed++;
            listener.failed(file, fault);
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
        if (reading instanceof Reading.Hunter grid) {
            BoardWriter.packLine(name, source, grid.board(), output.next());
            packed(file, grid.warnings());
        } else if (reading instanceof Reading.Coins coins) {
            BoardWriter.packLine(name, source, coins.row(), output.next());
            packed(file, coins.warnings());
        } else {
            rejected++;
            listener.rejected(file, (Reading.Rejected) reading);
        }
    }

    private void packed(SourceFile file, List<Warning> warnings) {
        boards++;
        warnings.forEach(warning -> listener.warned(file, warning));
    }
}
