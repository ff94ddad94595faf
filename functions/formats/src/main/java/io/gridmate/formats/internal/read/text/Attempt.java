package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.TextRow;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Grid;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One block of a text, and what came of reading it: a grid or a failure.
 *
 * @param heading the lines above the rows that bear on how they are read
 */
record Attempt(
        Origin origin,
        List<Line> heading,
        TextRows rows,
        @Nullable Grid grid,
        @Nullable BadBoard failure) {
    static Attempt of(Origin origin, List<Line> heading, TextRows rows, Supplier<Grid> reader) {
        try {
            return new Attempt(origin, heading, rows, reader.get(), null);
        } catch (BadBoard bad) {
            return new Attempt(origin, heading, rows, null, bad);
        }
    }

    /** The block as a text of its own, on which other options can be tried. */
    String excerpt() {
        return Stream.concat(
                        heading.stream().map(Line::text), rows.toList().stream().map(TextRow::text))
                .collect(Collectors.joining("\n", "", "\n\n"));
    }
}
