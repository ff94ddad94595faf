package io.gridmate.pipeline.internal.analysis;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Counts;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Result;
import io.gridmate.formats.Summary;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.Function;

/**
 * Takes boards from one reading thread, has the pool solve them in batches, and writes their results in input order on
 * the reading thread. A batch holds its part of the heap from before it is solved until it is written, so memory is
 * bounded whatever the mix of boards. A board that does not fit yet waits, and is never rejected for that.
 */
public final class OrderedSolver implements AutoCloseable {
    private static final int BATCHES_PER_THREAD = 4;
    private static final int HEAP_PER_BYTE_READ = 5;

    private record Underway(Future<BoardBatch.Solved> task, long heap) {}

    private final SolverPool pool;
    private final long longRead;
    private final ResultPrinter printer;
    private final OutputStream out;
    private final SummarySink summaries;
    private final Queue<Underway> underway = new ArrayDeque<>();
    private BoardBatch filling = new BoardBatch();
    private long readSinceLastBoard;
    private Counts counts = Counts.NONE;

    public OrderedSolver(FileAnalyzer analyzer, ResultPrinter printer, OutputStream out, SummarySink summaries) {
        this.pool = analyzer.solvers();
        this.longRead = HeapBudget.fileBytes(analyzer.options().limits()) / HEAP_PER_BYTE_READ;
        this.printer = printer;
        this.out = out;
        this.summaries = summaries;
    }

    /** Writes every result that is under way, and counts all so far. Does not flush. */
    public Counts finish() throws IOException {
        dispatch(pool::runHere);
        writeUntil(0);
        return counts;
    }

    /** A view of a pipe that writes and flushes every result that is due before it waits for more input. */
    public InputStream flushingWhenIdle(InputStream pipe) {
        return new FilterInputStream(pipe) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                while (!underway.isEmpty() && in.available() == 0) {
                    writeOldest();
                }
                if (in.available() == 0) {
                    finish();
                    out.flush();
                }
                return in.read(into, offset, length);
            }
        };
    }

    /** A view of a file that writes the earlier boards before reading far into the next, which may need the heap. */
    InputStream paced(InputStream file) {
        return new FilterInputStream(file) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                if (readSinceLastBoard > longRead) {
                    finish();
                }
                int count = in.read(into, offset, length);
                readSinceLastBoard += count;
                return count;
            }
        };
    }

    void add(Analyzer analyzer, Reading reading) throws IOException {
        BoardBatch.Item item = new BoardBatch.Item(analyzer, reading);
        readSinceLastBoard = 0;
        if (item.isLarge()) {
            dispatch(pool::submit);
        }
        filling.add(item);
        if (filling.isFull()) {
            dispatch(pool::submit);
        }
    }

    private void dispatch(Function<Callable<BoardBatch.Solved>, Future<BoardBatch.Solved>> start) throws IOException {
        if (filling.isEmpty()) {
            return;
        }
        BoardBatch batch = filling;
        filling = new BoardBatch();
        reserve(batch.heap());
        underway.add(new Underway(start.apply(() -> batch.solve(pool, printer)), batch.heap()));
        // Reading the next board takes heap too.
        writeUntil(pool.heap().isMostlyTakenBy(batch.heap()) ? 0 : BATCHES_PER_THREAD * pool.threads());
    }

    /** Waits only when it holds nothing, so that the files of one pool cannot wait for one another in a circle. */
    private void reserve(long bytes) throws IOException {
        while (!pool.heap().tryTake(bytes)) {
            if (underway.isEmpty()) {
                pool.heap().take(bytes);
                return;
            }
            writeOldest();
        }
    }

    /** Writes the batches that are done, and waits for more until at most so many are under way. */
    private void writeUntil(int most) throws IOException {
        while (underway.size() > most
                || (!underway.isEmpty() && underway.element().task().isDone())) {
            writeOldest();
        }
    }

    private void writeOldest() throws IOException {
        BoardBatch.Solved solved = Threads.await(underway.element().task());
        Underway oldest = underway.remove();
        try {
            for (BoardBatch.Failure failure : solved.failures()) {
                summaries.failed(failure.board(), failure.fault());
            }
            solved.printed().writeTo(out);
            for (Result result : solved.unprinted()) {
                try {
                    printer.print(result, out);
                } catch (RuntimeException | VirtualMachineError fault) {
                    summaries.failed(result.origin(), UnexpectedFault.of(fault));
                    out.write('\n'); // Part of its record may be out, and must not spoil the next.
                    return;
                }
            }
            for (Summary summary : solved.summaries()) {
                counts = counts.plus(Counts.of(summary));
                summaries.accept(summary);
            }
        } finally {
            pool.heap().giveBack(oldest.heap());
        }
    }

    /** Drops whatever a fault left under way, and gives its heap back. */
    @Override
    public void close() {
        for (Underway dropped = underway.poll(); dropped != null; dropped = underway.poll()) {
            Threads.awaitQuietly(dropped.task());
            pool.heap().giveBack(dropped.heap());
        }
    }
}
