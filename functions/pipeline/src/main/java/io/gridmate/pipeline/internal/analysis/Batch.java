package io.gridmate.pipeline.internal.analysis;

import io.gridmate.engine.Hunter;
import io.gridmate.formats.internal.read.Reading;
import io.gridmate.formats.internal.record.Outline;
import io.gridmate.formats.internal.record.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Consecutive boards that one thread solves in one go: enough small ones to outweigh the hand-off, whose records it
 * also prints into a buffer, or a single large one, whose record is streamed later.
 */
final class Batch {
    /** About a millisecond of solving. */
    private static final int FULL = 1 << 16;

    private static final int LARGE = 1 << 17;

    /** The fields and objects around a board, counted as cells. */
    private static final long OVERHEAD = 256;

    /** A board on its way, with the analyzer of its file. */
    record Item(Analyzer analyzer, String source, long index, Reading reading) {
        /** Half of about the record's bytes, and a fair measure of the work. */
        long cells() {
            long text = OVERHEAD + source.length() + reading.name().orElse("").length();
            if (reading instanceof Reading.Grid grid) {
                return text + grid.board().rows() * (grid.board().cols() + 3L);
            }
            return reading instanceof Reading.Coins coins
                    ? text + coins.row().cells().length()
                    : text;
        }

        boolean isLarge() {
            return cells() >= LARGE;
        }

        long heapToSolve() {
            return reading instanceof Reading.Grid grid
                    ? Hunter.heapNeeded(grid.board().rows(), grid.board().cols())
                    : cells();
        }
    }

    /** What a solved batch has yet to write: the printed records, then the results that are too large to buffer. */
    record Solved(ByteArrayOutputStream printed, List<Result> unprinted, List<Outline> outlines) {}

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

    Solved solve(Crew crew, Printer printer) throws IOException {
        Item first = items.get(0);
        if (first.isLarge()) {
            Result result = first.analyzer.solve(first.source, first.index, first.reading, crew::solveTogether);
            return new Solved(new ByteArrayOutputStream(), List.of(result), List.of(Outline.of(result)));
        }
        ByteArrayOutputStream printed = new ByteArrayOutputStream(2 * (int) cells);
        List<Outline> outlines = new ArrayList<>(items.size());
        for (Item item : items) {
            Result result = item.analyzer.solve(item.source, item.index, item.reading);
            printer.print(result, printed);
            outlines.add(Outline.of(result));
        }
        return new Solved(printed, List.of(), outlines);
    }
}
