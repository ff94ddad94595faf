package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Span;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Summary;
import io.gridmate.formats.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Holds a record's fields to the shape of {@code gridmate/1}. Whether they are true is the checkers' business. */
public final class SummaryParser {
    /** The value of a record's {@code format} field. */
    public static final String FORMAT = "gridmate/1";

    private SummaryParser() {}

    public static Summary parse(RecordFields record) throws BrokenRule {
        require(record.text("format").equals(FORMAT), "format is not " + FORMAT);
        Optional<String> name = record.has("name") ? Optional.of(record.text("name")) : Optional.empty();
        Optional<String> tags = record.has("tags") ? Optional.of(record.text("tags")) : Optional.empty();
        Origin origin = new Origin(record.text("source"), record.number("index"), name, tags);
        if (record.text("status").equals("rejected")) {
            return new Summary.Rejected(origin, problem(record.object("error")));
        }
        require(record.text("status").equals("solved"), "status is neither solved nor rejected");
        return switch (record.text("game")) {
            case "hunter" -> hunt(origin, record);
            case "row-and-coins" -> coins(origin, record);
            default -> throw new BrokenRule("game is neither hunter nor row-and-coins");
        };
    }

    private static Summary hunt(Origin origin, RecordFields record) throws BrokenRule {
        Optional<RecordFields> move = firstMove(record, "start");
        Optional<Cell> start = move.isEmpty()
                ? Optional.empty()
                : Optional.of(new Cell(move.get().smallNumber("row"), move.get().smallNumber("col")));
        return new Summary.Hunter(
                origin,
                warnings(record),
                Summary.Rules.CLASSIC,
                record.smallNumber("rows"),
                record.smallNumber("cols"),
                record.smallNumber("freeCells"),
                record.smallNumber("matchingSize"),
                start,
                record.smallNumber("winningStartCount"));
    }

    private static Summary coins(Origin origin, RecordFields record) throws BrokenRule {
        Optional<RecordFields> move = firstMove(record, "opening");
        Optional<Span> opening = move.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Span(move.get().smallNumber("from"), move.get().smallNumber("to")));
        require(record.text("winner").equals(move.isPresent() ? "Alice" : "Bob"), "winner disagrees with play");
        return new Summary.Coins(origin, warnings(record), record.text("cells"), opening);
    }

    private static Optional<RecordFields> firstMove(RecordFields record, String field) throws BrokenRule {
        Optional<RecordFields> move = record.objectOrNull(field);
        require(record.text("play").equals(move.isPresent() ? "first" : "second"), "play disagrees with " + field);
        return move;
    }

    private static List<Warning> warnings(RecordFields record) throws BrokenRule {
        List<Warning> warnings = new ArrayList<>();
        for (RecordFields warning : record.has("warnings") ? record.objects("warnings") : List.<RecordFields>of()) {
            warnings.add(new Warning(warning.text("code"), warning.text("message")));
        }
        return List.copyOf(warnings);
    }

    private static Problem problem(RecordFields error) throws BrokenRule {
        OptionalLong line = error.has("line") ? OptionalLong.of(error.number("line")) : OptionalLong.empty();
        return new Problem(error.text("code"), error.text("message"), line);
    }
}
