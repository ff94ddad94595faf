package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.internal.read.ReadOptions;
import io.gridmate.formats.internal.read.Reading;
import io.gridmate.formats.internal.read.ReadingSink;
import io.gridmate.formats.internal.record.Warning;
import io.gridmate.pipeline.internal.analysis.AnalysisOptions;
import io.gridmate.pipeline.internal.analysis.Analyzer;
import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.generate.BoardWriter;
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
        void rejected(SourceFile file, Reading.Unreadable board);

        void warned(SourceFile file, Warning warning);
    }

    public record Counts(long boards, long files, long rejected, long failed) {}

    private final Analyzer reader;
    private final BoardOutput output;
    private final Listener listener;
    private long boards;
    private long files;
    private long rejected;
    private long failed;

    public Packer(ReadOptions options, BoardOutput output, Listener listener) {
        this.reader = new Analyzer(new AnalysisOptions(options, Optional.empty()));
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
            reader.forMetadata(content.metadata()).read(content.bytes(), namer);
            namer.finish();
        } catch (IOException fault) {
            failed++;
            listener.failed(file, fault);
        }
    }

    /** Holds a file's first board back until it knows whether that is the only one, which needs no number. */
    private final class Namer implements ReadingSink {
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
        String name = reading.name().orElse(place);
        Optional<String> source = reading.name().map(own -> place);
        if (reading instanceof Reading.Grid grid) {
            BoardWriter.packLine(name, source, grid.board(), output.next());
            packed(file, grid.warnings());
        } else if (reading instanceof Reading.Coins coins) {
            BoardWriter.packLine(name, source, coins.row(), output.next());
            packed(file, coins.warnings());
        } else {
            rejected++;
            listener.rejected(file, (Reading.Unreadable) reading);
        }
    }

    private void packed(SourceFile file, List<Warning> warnings) {
        boards++;
        warnings.forEach(warning -> listener.warned(file, warning));
    }
}
