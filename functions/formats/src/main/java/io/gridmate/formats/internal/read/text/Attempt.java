package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.TextRow;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Grid;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One block of a text, and what came of reading it: a game, or a failure. */
record Attempt(
        Origin origin,
        Preamble preamble,
        TextRows rows,
        @Nullable Grid grid,
        @Nullable BadBoard failure) {
    static Attempt of(Origin origin, Preamble preamble, TextRows rows, Supplier<Grid> reader) {
        try {
            return new Attempt(origin, preamble, rows, reader.get(), null);
        } catch (BadBoard bad) {
            return new Attempt(origin, preamble, rows, null, bad);
        }
    }

    /** The block as a text of its own, on which other options can be tried. */
    String excerpt() {
        return Stream.concat(
                        preamble.heading().map(Line::text),
                        rows.toList().stream().map(TextRow::text))
                .collect(Collectors.joining("\n", "", "\n\n"));
    }

    long height() {
        return grid == null ? rows.count() : grid.board().rows();
    }
}
