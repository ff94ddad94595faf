package io.gridmate.pipeline.internal.output;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.OrderedSolver;
import io.gridmate.pipeline.internal.analysis.ResultPrinter;
import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.input.ReadAhead;
import io.gridmate.pipeline.internal.run.RunListener;
import io.gridmate.pipeline.internal.run.Totals;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** A whole run onto one stream, such as standard output. Boards of different files share the threads. */
public record StreamRun(FileAnalyzer analyzer, ResultPrinter printer, OutputStream out) {
    private static final int BUFFER = 1 << 16;

    /** A fault in one file goes to the listener, and the rest go on. A fault of the stream ends the run. */
    public Totals run(List<Input> inputs, int transfers, RunListener listener) throws IOException {
        OutputStream buffered = new BufferedOutputStream(new UncheckedOutput(out), BUFFER);
        long analyzed = 0;
        long failed = 0;
        try (OrderedSolver solver =
                new OrderedSolver(analyzer, printer, buffered, summary -> listener.finishedBoard())) {
            for (Input input : inputs) {
                Listing files = ReadAhead.of(input.list(), transfers);
                for (Optional<SourceFile> file = files.next(); file.isPresent(); file = files.next()) {
                    try (SourceFile.Content content = file.get().open()) {
                        InputStream in = listener.watch(content.bytes());
                        boolean pipe = file.get().size() == SourceFile.UNKNOWN_SIZE;
                        analyzer.feed(
                                file.get().key(), content.metadata(), pipe ? solver.flushingWhenIdle(in) : in, solver);
                        analyzed++;
                    } catch (IOException fault) {
                        listener.failed(file.get(), fault);
                        failed++;
                    }
                }
            }
            Counts boards = solver.finish();
            buffered.flush();
            return new Totals(boards, analyzed, 0, failed);
        }
    }
}
