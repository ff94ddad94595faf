package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.terminal.Figures;
import io.gridmate.cli.internal.terminal.RunReport;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;

/** Reports a run's failures as they happen, and may keep a line of progress on the terminal until the run's end. */
final class LiveProgress implements RunListener, AutoCloseable {
    private static final long FIRST_MILLIS = 500;
    private static final long EVERY_MILLIS = 250;
    private static final String WIPE = "\r\u001b[K";

    private final Terminal terminal;
    private final long began = System.nanoTime();
    private final LongAdder boards = new LongAdder();
    private final LongAdder bytesRead = new LongAdder();
    private final LongAdder bytesSkipped = new LongAdder();
    private final ScheduledExecutorService background =
            Executors.newScheduledThreadPool(2, Threads.daemons("progress"));
    private volatile OptionalLong allBytes = OptionalLong.empty();
    private final Remarks remarks = new Remarks();
    private boolean shown;

    LiveProgress(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Starts the line, if a person is watching standard error. A short run never shows it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Progress is a courtesy: a fault in it must not end the run.
    void show(List<Input> inputs) {
        if (terminal.isInteractive(Terminal.Stream.ERR)) {
            background.schedule(() -> measure(inputs), FIRST_MILLIS / 2, TimeUnit.MILLISECONDS);
            background.scheduleWithFixedDelay(this::draw, FIRST_MILLIS, EVERY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Lists the inputs a second time, beside the run, so that the run need not wait to learn its own size. */
    private OptionalLong measure(List<Input> inputs) throws IOException {
        long sum = 0;
        for (Input input : inputs) {
            for (SourceFile file : input.list()) {
                if (file.size() == SourceFile.UNKNOWN_SIZE || background.isShutdown()) {
                    return OptionalLong.empty();
                }
                sum += file.size();
            }
        }
        allBytes = OptionalLong.of(sum);
        return allBytes;
    }

    private synchronized void draw() {
        if (!background.isShutdown()) {
            double seconds = (System.nanoTime() - began) / 1e9;
            terminal.err().print(WIPE + line(boards.sum(), bytesRead.sum(), bytesSkipped.sum(), allBytes, seconds));
            shown = true;
        }
    }

    /** Time left goes by the bytes read: skipped files take next to no time. */
    static String line(long boards, long read, long skipped, OptionalLong all, double seconds) {
        String line = Figures.count(boards, "board") + ", " + Figures.count(Math.round(boards / seconds)) + " a second";
        if (all.isEmpty() || all.getAsLong() == 0) {
            return line;
        }
        long left = Math.max(0, all.getAsLong() - read - skipped);
        line += ", " + Math.min(99, 100 * (read + skipped) / all.getAsLong()) + "%";
        return read == 0 ? line : line + ", " + Figures.duration((long) Math.ceil(seconds * left / read)) + " left";
    }

    @Override
    public void read(long bytes) {
        bytesRead.add(bytes);
    }

    @Override
    public void skipped(long bytes) {
        bytesSkipped.add(bytes);
    }

    @Override
    public void finishedBoard() {
        boards.increment();
    }

    @Override
    public void remarked(Remarks more) {
        remarks.add(more);
    }

    /** Prints the run's last lines, and returns its exit status. */
    int conclude(Totals totals, String whereabouts) {
        long warned = remarks.boardsWithWarnings();
        terminal.complain(RunReport.totals(totals)
                + (warned == 0 ? "" : ", " + Figures.count(warned) + " with warnings")
                + whereabouts);
        if (remarks.mostMended() > 1) {
            terminal.complain(Figures.count(remarks.mostMended()) + " rejected boards can be read with "
                    + String.join(" or ", remarks.bestFlags()));
        }
        return RunReport.status(totals);
    }

    @Override
    public synchronized void failed(String location, IOException fault) {
        wipe();
        terminal.complain(RunReport.failure(location, fault));
    }

    @Override
    public synchronized void close() {
        background.shutdownNow();
        wipe();
    }

    private void wipe() {
        if (shown) {
            terminal.err().print(WIPE);
            shown = false;
        }
    }
}
