package io.gridmate.pipeline.analysis;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Counts;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Result;
import io.gridmate.formats.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.Executor;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.NullOutputStream;

/**
 * Takes boards from one reading thread, has the pool solve them in batches, and writes their results in input order on
 * the reading thread. A board that does not fit in the heap yet waits, and is never rejected for that.
 */
public final class OrderedSolver implements AutoCloseable {
    private static final int BATCHES_PER_THREAD = 4;
    private static final int HEAP_PER_BYTE_READ = 5;

    private final SolverPool pool;
    private final StoredFileReader reader;
    private final long longRead;
    private final ResultPrinter printer;
    private final OutputStream out;
    private final SummarySink summaries;
    private final Deadline deadline;
    private final OrderedPool<BoardBatch.Solved> batches;
    private BoardBatch filling = new BoardBatch();
    private long readSinceLastBoard;
    private Counts counts = Counts.NONE;

    public OrderedSolver(FileAnalyzer analyzer, ResultPrinter printer, OutputStream out, SummarySink summaries) {
        this.pool = analyzer.solvers();
        this.reader = new StoredFileReader(analyzer.options(), analyzer.metadataOptions(), analyzer.deadline());
        this.longRead = HeapBudget.fileBytes(analyzer.options().limits()) / HEAP_PER_BYTE_READ;
        this.printer = printer;
        this.out = out;
        this.summaries = summaries;
        this.deadline = analyzer.deadline();
        this.batches = new OrderedPool<>(pool, pool.heap(), BATCHES_PER_THREAD * pool.threads(), this::write);
    }

    /** Adds the file's boards to those of earlier files. Their results may still be under way on return. */
    public void feed(String source, Map<String, String> metadata, InputStream in) throws IOException {
        try {
            reader.read(source, metadata, paced(in), this::add);
        } catch (RuntimeException | VirtualMachineError thrown) {
            throw WorkFault.unexpected(thrown);
        }
    }

    /** Writes every result that is under way, and counts all so far. Does not flush. */
    public Counts finish() throws IOException {
        dispatch(pool::runHere);
        batches.finish();
        return counts;
    }

    /** A view of a pipe that writes and flushes every result that is due before it waits for more input. */
    public InputStream flushingWhenIdle(InputStream pipe) {
        return batches.finishingWhenIdle(pipe, () -> {
            finish();
            out.flush();
        });
    }

    /** A view of a file that writes the earlier boards before reading far into the next, which may need the heap. */
    private InputStream paced(InputStream file) {
        return new ProxyInputStream(file) {
            @Override
            protected void beforeRead(int length) throws IOException {
                if (readSinceLastBoard > longRead) {
                    finish();
                }
            }

            @Override
            protected void afterRead(int count) {
                readSinceLastBoard += count;
            }
        };
    }

    private void add(Analyzer analyzer, Reading reading) throws IOException {
        BoardBatch.Item item = new BoardBatch.Item(analyzer, reading);
        readSinceLastBoard = 0;
        if (item.isLarge()) {
            dispatch(pool);
        }
        filling.add(item);
        if (filling.isFull()) {
            dispatch(pool);
        }
    }

    private void dispatch(Executor where) throws IOException {
        if (!filling.isEmpty()) {
            BoardBatch batch = filling;
            filling = new BoardBatch();
            boolean printsRows = summaries.rows().isPresent();
            batches.add(batch.heap(), () -> deadline.enforceOn(() -> batch.solve(pool, printer, printsRows)), where);
        }
    }

    private void write(BoardBatch.Solved solved) throws IOException {
        for (BoardBatch.Failure failure : solved.failures()) {
            summaries.failed(failure.board(), failure.fault());
        }
        solved.printed().writeTo(out);
        for (Result result : solved.unprinted()) {
            try {
                printer.print(result, out);
            } catch (RuntimeException | VirtualMachineError fault) {
                summaries.failed(result.origin(), WorkFault.unexpected(fault));
                out.write('\n'); // Part of its record may be out, and must not spoil the next.
                return;
            }
        }
        solved.rows().writeTo(summaries.rows().orElse(NullOutputStream.INSTANCE));
        for (Summary summary : solved.summaries()) {
            counts = counts.plus(Counts.of(summary));
            summaries.accept(summary);
        }
    }

    /** Stops whatever a fault left under way. */
    @Override
    public void close() {
        batches.close();
    }
}
