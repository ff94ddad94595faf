package io.gridmate.pipeline.run;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.KeyOrder;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Finds two input files that would have the same result file. */
final class NameClash {
    private record Cursor(int input, SourceFile file, Listing rest) {}

    private NameClash() {}

    /** Merges the inputs' sorted listings, in which equal keys meet. */
    static void refuseAmong(List<Input> inputs) throws IOException {

        Queue<Cursor> cursors = new PriorityQueue<>(
                Comparator.<Cursor, String>comparing(cursor -> cursor.file().key(), KeyOrder::compare)
                        .thenComparingInt(Cursor::input));
        for (int input = 0; inputs.size() > 1 && input < inputs.size(); input++) {
            advance(input, inputs.get(input).list(), cursors);
        }
        while (cursors.size() > 1) {
            Cursor first = cursors.remove();
            SourceFile second = cursors.element().file();
            if (first.file().key().equals(second.key())) {
                throw WorkFault.Kind.BAD_REQUEST.because(first.file().location() + " and " + second.location()
                        + " would both be written to " + OutputLayout.resultKey(second.key())
                        + ": give a folder that holds both, or use two outputs");
            }
            advance(first.input(), first.rest(), cursors);
        }
    }

    private static void advance(int input, Listing rest, Queue<Cursor> cursors) throws IOException {
        rest.next().ifPresent(file -> cursors.add(new Cursor(input, file, rest)));
    }
}
