package io.gridmate.render.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Summary;
import io.gridmate.formats.Warning;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One row of the page's table. It is stored as an array, which {@code results.js} reads in the same order. */
record Entry(Origin origin, String verdict, Figures figures, String opening, String code, String note) {
    record Figures(String game, int rows, int cols, int freeCells, int winningStarts) {
        static final Figures NONE = new Figures("", 0, 0, 0, 0);

        long cells() {
            return (long) rows * cols;
        }
    }

    static Entry of(Summary summary) {
        return summary.match(
                hunter -> solved(
                        hunter.origin(),
                        new Figures(
                                "hunter", hunter.rows(), hunter.cols(), hunter.freeCells(), hunter.winningStartCount()),
                        hunter.start().map(start -> "at " + start),
                        hunter.warnings()),
                coins -> solved(
                        coins.origin(),
                        new Figures("row-and-coins", 1, coins.cells().length(), 0, 0),
                        coins.opening().map(span -> "cover " + span.from() + " to " + span.to()),
                        coins.warnings()),
                rejected -> new Entry(
                        rejected.origin(),
                        "rejected",
                        Figures.NONE,
                        "",
                        rejected.problem().code(),
                        rejected.problem().message()));
    }

    static Entry broken(String resultFile, String message) {
        return new Entry(new Origin(resultFile, 0, Optional.empty()), "broken", Figures.NONE, "", "", message);
    }

    private static Entry solved(Origin origin, Figures figures, Optional<String> opening, List<Warning> warnings) {
        String note = warnings.stream()
                .map(warning -> "Warning " + warning.code() + ": " + warning.message())
                .collect(Collectors.joining("\n"));
        return new Entry(origin, opening.isPresent() ? "first" : "second", figures, opening.orElse(""), "", note);
    }

    /** The packed record is empty for a board that is not embedded. */
    void write(String packedRecord, JsonGenerator json) throws IOException {
        json.writeStartArray();
        json.writeString(origin.source());
        json.writeNumber(origin.index());
        json.writeString(origin.name().orElse(""));
        json.writeString(origin.tags().orElse("{}"));
        json.writeString(verdict);
        json.writeString(figures.game());
        json.writeNumber(figures.rows());
        json.writeNumber(figures.cols());
        json.writeNumber(figures.freeCells());
        json.writeNumber(figures.winningStarts());
        json.writeString(opening);
        json.writeString(code);
        json.writeString(note);
        json.writeString(packedRecord);
        json.writeEndArray();
    }
}
