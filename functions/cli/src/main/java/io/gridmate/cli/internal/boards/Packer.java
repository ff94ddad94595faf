package io.gridmate.cli.internal.boards;

import io.gridmate.cli.internal.arguments.BoardOutput;
import io.gridmate.cli.internal.terminal.RunReport;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.BoardWriter;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Warning;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.run.ReadAhead;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Copies the boards of many files into packs, unsolved. A board that cannot be read is reported and left out. */
final class Packer {
    record Counts(long boards, long files, long rejected, long failed) {}

    private final FileAnalyzer reader;
    private final BoardOutput output;
    private final Terminal terminal;
    private long boards;
    private long files;
    private long rejected;
    private long failed;

    Packer(Options options, BoardOutput output, Terminal terminal) {
        this.reader = new FileAnalyzer(options, 1);
        this.output = output;
        this.terminal = terminal;
    }

    Counts pack(List<Input> inputs, int transfers) throws IOException {
        for (Input input : inputs) {
            for (SourceFile file : ReadAhead.of(input.list().filter(listed -> !output.wrote(listed)), transfers)) {
                pack(file);
            }
        }
        output.finish();
        return new Counts(boards, files, rejected, failed);
    }

    private void pack(SourceFile file) {
        files++;
        try (SourceFile.Content content = file.open()) {
            Namer namer = new Namer(file);
            reader.read(file.key(), content.metadata(), content.bytes(), (analyzer, board) -> namer.accept(board));
            namer.finish();
        } catch (IOException fault) {
            failed++;
            terminal.complain(RunReport.failure(file.location(), fault));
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
                    BoardWriter.packLine(name, source, reading.origin().tags(), hunter.board(), nextLine());
                    return hunter.warnings();
                },
                coins -> {
                    BoardWriter.packLine(name, source, reading.origin().tags(), coins.row(), nextLine());
                    return coins.warnings();
                },
                bad -> {
                    rejected++;
                    String own =
                            bad.origin().name().map(given -> " (" + given + ")").orElse("");
                    terminal.complain(file.location() + own + ": not packed: "
                            + bad.problem().message());
                    return List.of();
                });
        warnings.forEach(warning -> terminal.complain(file.location() + ": warning: " + warning.message()));
    }

    private OutputStream nextLine() {
        boards++;
        return output.next();
    }
}
