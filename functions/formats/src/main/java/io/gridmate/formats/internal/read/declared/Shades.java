package io.gridmate.formats.internal.read.declared;

import io.gridmate.engine.Board;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Sheet;
import java.util.List;

/** The grey values of a picture as a board. Of two shades the darker is a trap, and options name any others. */
record Shades(Sheet pixels, int white) {
    Board toBoard(ReadOptions options) {

        List<Integer> shades =
                pixels.values().stream().map(Integer::valueOf).sorted().toList();
        boolean stated = pixels.values().stream().anyMatch(options.alphabet()::fixes);
        // Numbers that match no shade were meant for other files only if the picture is plain black and white.
        boolean pure = List.of(0, white).containsAll(shades);
        if (shades.size() > 2 || stated || (options.alphabet().namesNumber() && !pure)) {
            return CellValues.tableToBoard(pixels, options);
        }
        int lightest = shades.get(shades.size() - 1);
        boolean allDark = shades.size() == 1 && 2 * lightest < white;
        Options darkIsTrap = Options.defaults()
                .with(Option.TRAP, shades.size() == 2 || allDark ? shades.get(0) + ".0" : "-1")
                .with(Option.FREE, allDark ? "-1" : lightest + ".0");
        return CellValues.tableToBoard(pixels, ReadOptions.of(options.stated().overriddenBy(darkIsTrap)));
    }
}
