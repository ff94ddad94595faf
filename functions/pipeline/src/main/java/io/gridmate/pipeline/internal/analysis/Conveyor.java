package io.gridmate.pipeline.internal.analysis;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Result;
import io.gridmate.formats.Summary;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Carries boards from one reading thread, through the crew, back to that thread, which writes their results in input
 * order. A batch holds its part of the crew's heap from before it is solved until it is written, so memory is bounded
 * whatever the mix of boards; a board that does not fit yet waits, and is never rejected for that.
 */
public final class Conveyor implements AutoCloseable {
    private static final int BATCHES_PER_THREAD = 4;
    private static final int HEAP_PER_BYTE_READ = 5;

    private record Underway(Task<Batch.Solved> task, long heap) {}

    private final Crew crew;
    private final Printer printer;
    private final OutputStream out;
    private final SummarySink summaries;
    private final int capacity;
    private final Queue<Underway> underway = new ArrayDeque<>();
    private Batch filling = new Batch();

    private long readSinceLastBoard;
    private Counts tally = Counts.NONE;

    public Conveyor(Crew crew, Printer printer, OutputStream out, SummarySink summaries) {
        this.crew = crew;
        this.printer = printer;
        this.out = out;
        this.summaries = summaries;
        this.capacity = crew.threads() == 1 ? 1 : BATCHES_PER_THREAD * crew.threads();
    }

    /** Reads one file's boards. Their results may still be under way on return. Leaves the stream open. */
    public void feed(FileAnalyzer analyzer, String source, InputStream in) throws IOException {

        analyzer.read(source, new Paced(in), reading -> add(new Batch.Item(analyzer.solver(), reading)));
    }

    /** Writes every result that is under way, and counts all so far. Does not flush. */
    public Counts finish() throws IOException {
        dispatch();
        drain();
        return tally;
    }

    /** A view of a pipe that, rather than wait for its writer, first writes and flushes every result that is due. */
    public InputStream keepingUpWith(InputStream pipe) {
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

    /** One long row can take a reader the whole heap, so before it goes far into a board the earlier ones leave. */
    private final class Paced extends FilterInputStream {
        private final long far = HeapShare.fileBytes(crew.limits()) / HEAP_PER_BYTE_READ;

        Paced(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (readSinceLastBoard > far) {
                finish();
            }
            int count = in.read(into, offset, length);
            readSinceLastBoard += count;
            return count;
        }
    }

    private void add(Batch.Item item) throws IOException {
        readSinceLastBoard = 0;
        if (item.isLarge()) {
            dispatch();
        }
        filling.add(item);
        if (filling.isFull()) {
            dispatch();
        }
    }

    private void dispatch() throws IOException {
        if (filling.isEmpty()) {
            return;
        }
        Batch batch = filling;
        filling = new Batch();
        reserve(batch.heap());
        underway.add(new Underway(crew.startChore(() -> batch.solve(crew, printer)), batch.heap()));
        if (crew.heap().isMostlyTakenBy(batch.heap())) {
            drain(); // Reading the next board takes heap too.
        }
        while (underway.size() >= capacity
                || (!underway.isEmpty() && underway.element().task().isDone())) {
            writeOldest();
        }
    }

    /** Waits only when it holds nothing, so conveyors cannot wait for one another in a circle. */
    private void reserve(long bytes) throws IOException {
        while (!crew.heap().tryTake(bytes)) {
            if (underway.isEmpty()) {
                crew.heap().take(bytes);
                return;
            }
            writeOldest();
        }
    }

    private void drain() throws IOException {
        while (!underway.isEmpty()) {
            writeOldest();
        }
    }

    private void writeOldest() throws IOException {
        Underway oldest = underway.remove();
        try {
            crew.helpWith(oldest.task());
            Batch.Solved solved = oldest.task().await();
            solved.printed().writeTo(out);
            for (Result result : solved.unprinted()) {
                printer.print(result, out);
            }
            for (Summary summary : solved.summaries()) {
                tally = tally.plus(Counts.of(summary));
                summaries.accept(summary);
            }
        } finally {
            crew.heap().giveBack(oldest.heap());
        }
    }

    /** Drops whatever a fault left under way, and gives its heap back. */
    @Override
    public void close() {
        for (Underway dropped = underway.poll(); dropped != null; dropped = underway.poll()) {
            crew.helpWith(dropped.task());
            crew.heap().giveBack(dropped.heap());
        }
    }
}
