package io.gridmate.pipeline.run;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Summary;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.OrderedSolver;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.ResultPrinter;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.SummarySink;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.io.GuardedOutput;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** A whole run onto one stream, such as standard output. Boards of different files share the threads. */
public record StreamRun(FileAnalyzer analyzer, ResultPrinter printer, OutputStream out) {
    private static final int BUFFER = 1 << 16;

    /** A fault in one file goes to the listener, and the rest go on. A fault of the stream ends the run. */
    public Totals run(List<Input> inputs, int transfers, RunListener listener) throws IOException {
        OutputStream buffered = new BufferedOutputStream(new GuardedOutput(out, "cannot write"), BUFFER);
        FailedFiles failures = new FailedFiles(listener, new HashSet<>(), new Remarks());
        AtomicLong files = new AtomicLong();
        try (OrderedSolver solver = new OrderedSolver(analyzer, printer, buffered, failures)) {
            for (Input input : inputs) {
                ReadAhead.forEach(input.list(), transfers, file -> {
                    files.incrementAndGet();
                    try {
                        feed(file, solver, listener);
                    } catch (IOException fault) {
                        failures.add(file.key(), file.location(), WorkFault.ofOneFile(fault));
                    }
                });
            }
            Counts boards = solver.finish();
            buffered.flush();
            listener.remarked(failures.remarks());
            int failed = failures.files().size();
            return new Totals(boards, files.get() - failed, 0, failed);
        }
    }

    private void feed(SourceFile file, OrderedSolver solver, RunListener listener) throws IOException {
        try (SourceFile.Content content = file.open()) {
            InputStream in = listener.watch(content.bytes());
            boolean pipe = file.size() == SourceFile.UNKNOWN_SIZE;
            solver.feed(file.key(), content.metadata(), pipe ? solver.flushingWhenIdle(in) : in);
        }
    }

    /** Counts each failed file once. A board's fault may come to light only while a later file is being read. */
    private record FailedFiles(RunListener listener, Set<String> files, Remarks remarks) implements SummarySink {
        void add(String key, String location, IOException fault) {
            files.add(key);
            listener.failed(location, fault);
        }

        @Override
        public void accept(Summary summary) {
            remarks.add(summary);
            listener.finishedBoard();
        }

        @Override
        public void failed(Origin board, WorkFault fault) {
            add(board.source(), board.source() + " #" + board.index(), fault);
        }
    }
}
