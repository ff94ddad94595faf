package io.gridmate.pipeline.analysis;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Result;
import io.gridmate.formats.Summary;
import io.gridmate.formats.SummaryCsv;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Consecutive boards that one thread solves in one go: enough small ones to outweigh the hand-off, whose records it
 * also prints into a buffer, or a single large one, whose record is streamed later.
 */
final class BoardBatch {
    /** About a millisecond of solving. */
    private static final int FULL = 1 << 16;

    private static final int LARGE = 1 << 17;

    /** The fields and objects around a board, counted as cells. */
    private static final long OVERHEAD = 256;

    /** A board on its way, with the analyzer of its file. */
    record Item(Analyzer analyzer, Reading reading, long cells) {
        Item(Analyzer analyzer, Reading reading) {
            this(analyzer, reading, weigh(reading));
        }

        /** Half of about the record's bytes, and a fair measure of the work. */
        private static long weigh(Reading reading) {
            long rowEnds = reading.match(hunter -> 3L * hunter.board().rows(), coins -> 0L, rejected -> 0L);
            return OVERHEAD
                    + reading.origin().source().length()
                    + reading.origin().name().orElse("").length()
                    + reading.cells()
                    + rowEnds;
        }

        boolean isLarge() {
            return cells >= LARGE;
        }

        long heapToSolve() {
            return analyzer.heapToSolve(reading) + OVERHEAD;
        }
    }

    /** What a solved batch has yet to write: the printed records, the results too large to buffer, and the summary's rows. */
    record Solved(
            ByteArrayOutputStream printed,
            List<Result> unprinted,
            ByteArrayOutputStream rows,
            List<Summary> summaries,
            List<Failure> failures) {}

    /** A batch may hold the boards of many files, so a fault stays with its board. */
    record Failure(Origin board, WorkFault fault) {}

    private final List<Item> items = new ArrayList<>();
    private long cells;
    private long heap;

    void add(Item item) {
        items.add(item);
        cells += item.cells();
        heap += item.heapToSolve() + (item.isLarge() ? 0 : 2 * item.cells());
    }

    boolean isEmpty() {
        return items.isEmpty();
    }

    boolean isFull() {
        return cells >= FULL;
    }

    long heap() {
        return heap;
    }

    Solved solve(SolverPool pool, ResultPrinter printer, boolean printsRows) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream(items.get(0).isLarge() ? 0 : 2 * (int) cells);
        Solved solved = new Solved(
                printed,
                new ArrayList<>(),
                new ByteArrayOutputStream(printsRows ? (int) OVERHEAD * items.size() : 0),
                new ArrayList<>(items.size()),
                new ArrayList<>());
        for (Item item : items) {
            int whole = printed.size();
            try {
                Result result = item.isLarge()
                        ? pool.solveWithHelp(item.analyzer, item.reading)
                        : item.analyzer.solve(item.reading);
                Summary summary = result.summary();
                if (item.isLarge()) {
                    solved.unprinted.add(result);
                } else {
                    printer.print(result, printed);
                }
                if (printsRows) {
                    solved.rows.write(SummaryCsv.row(summary));
                }
                solved.summaries.add(summary);
            } catch (RuntimeException | VirtualMachineError fault) {
                solved.failures.add(new Failure(item.reading.origin(), WorkFault.unexpected(fault)));
                byte[] withHalfARecord = printed.toByteArray();
                printed.reset();
                printed.write(withHalfARecord, 0, whole);
            }
        }
        return solved;
    }
}
