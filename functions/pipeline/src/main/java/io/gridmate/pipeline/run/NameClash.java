package io.gridmate.pipeline.run;

import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.KeyOrder;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/** Two input files that would have the same result file. */
record NameClash(SourceFile one, SourceFile other) {
    private record Cursor(int input, SourceFile file, Listing rest) {}

    /** Merges the inputs' sorted listings, in which equal keys meet. */
    static Optional<NameClash> among(List<Input> inputs) throws IOException {
        if (inputs.size() < 2) {
            return Optional.empty();
        }
        Queue<Cursor> cursors = new PriorityQueue<>(
                Comparator.<Cursor, String>comparing(cursor -> cursor.file().key(), KeyOrder::compare)
                        .thenComparingInt(Cursor::input));
        for (int input = 0; input < inputs.size(); input++) {
            advance(input, inputs.get(input).list(), cursors);
        }
        while (cursors.size() > 1) {
            Cursor first = cursors.remove();
            SourceFile second = cursors.element().file();
            if (first.file().key().equals(second.key())) {
                return Optional.of(new NameClash(first.file(), second));
            }
            advance(first.input(), first.rest(), cursors);
        }
        return Optional.empty();
    }

    private static void advance(int input, Listing rest, Queue<Cursor> cursors) throws IOException {
        rest.next().ifPresent(file -> cursors.add(new Cursor(input, file, rest)));
    }
}
