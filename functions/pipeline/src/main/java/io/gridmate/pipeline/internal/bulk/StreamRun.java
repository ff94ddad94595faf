package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.internal.analysis.Conveyor;
import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.Printer;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** A whole run onto one stream, such as standard output. Boards of different files share the threads. */
public record StreamRun(Options options, Printer printer, OutputStream out) {
    private static final int BUFFER = 1 << 16;

    /** A fault in one file goes to the watcher, and the rest go on. A fault of the stream ends the run. */
    public Totals run(List<Input> inputs, Crew crew, Watcher watcher) throws IOException {
        FileAnalyzer analyzer = new FileAnalyzer(options);
        OutputStream buffered = new BufferedOutputStream(new FatalFaults(out), BUFFER);
        long analyzed = 0;
        long failed = 0;
        try (Conveyor conveyor = new Conveyor(crew, printer, buffered, summary -> watcher.finishedBoard())) {
            for (Input input : inputs) {
                Listing files = ReadAhead.of(input.list(), crew);
                for (Optional<SourceFile> file = files.next(); file.isPresent(); file = files.next()) {
                    try {
                        feed(file.get(), analyzer, conveyor, watcher);
                        analyzed++;
                    } catch (IOException fault) {
                        watcher.failed(file.get(), fault);
                        failed++;
                    }
                }
            }
            Counts boards = conveyor.finish();
            buffered.flush();
            return new Totals(boards, analyzed, 0, failed);
        }
    }

    private static void feed(SourceFile file, FileAnalyzer analyzer, Conveyor conveyor, Watcher watcher)
            throws IOException {
        try (SourceFile.Content content = file.open()) {
            InputStream in = watcher.watch(content.bytes());
            conveyor.feed(
                    analyzer.forMetadata(content.metadata()),
                    file.key(),
                    file.size() == SourceFile.UNKNOWN_SIZE ? conveyor.keepingUpWith(in) : in);
        }
    }
}
