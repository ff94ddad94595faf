package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Span;
import io.gridmate.engine.Steps;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Summary;
import io.gridmate.formats.Warning;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Holds a record's fields to the shape of its format. Whether they are true is the checkers' business. */
public final class SummaryParser {
    /** The {@code format} of every record but those of {@link #RULES_FORMAT}. */
    public static final String CLASSIC_FORMAT = "gridmate/1";
    /** The {@code format} of a solved hunter board with other steps, a token or walls. */
    public static final String RULES_FORMAT = "gridmate/2";

    private SummaryParser() {}

    public static Summary parse(RecordFields record) throws BrokenRule {
        if (!isClassic(record)) {
            require(
                    record.text("format").equals(RULES_FORMAT),
                    "format is not " + CLASSIC_FORMAT + " or " + RULES_FORMAT);
            require(
                    record.text("status").equals("solved")
                            && record.text("game").equals("hunter"),
                    RULES_FORMAT + " is only for solved hunter boards");
        }
        Optional<String> name = record.has("name") ? Optional.of(record.text("name")) : Optional.empty();
        Optional<String> tags = record.has("tags") ? Optional.of(record.text("tags")) : Optional.empty();
        Origin origin = new Origin(record.text("source"), record.number("index"), name, tags);
        if (record.text("status").equals("rejected")) {
            return new Summary.Rejected(origin, problem(record.object("error")));
        }
        require(record.text("status").equals("solved"), "status is neither solved nor rejected");
        return switch (record.text("game")) {
            case "hunter" -> hunter(origin, record);
            case "row-and-coins" -> coins(origin, record);
            default -> throw new BrokenRule("game is neither hunter nor row-and-coins");
        };
    }

    static boolean isClassic(RecordFields record) throws BrokenRule {
        return record.text("format").equals(CLASSIC_FORMAT);
    }

    private static Summary hunter(Origin origin, RecordFields record) throws BrokenRule {
        Optional<Cell> start = cell(firstMove(record, "start"));
        return new Summary.Hunter(
                origin,
                warnings(record),
                isClassic(record) ? Summary.Rules.CLASSIC : rules(record),
                record.smallNumber("rows"),
                record.smallNumber("cols"),
                record.smallNumber("freeCells"),
                record.smallNumber("matchingSize"),
                start,
                record.smallNumber("winningStartCount"));
    }

    private static Summary.Rules rules(RecordFields record) throws BrokenRule {
        Steps steps = Legend.of(record).steps();
        boolean hasWalls = !record.isNull("walls");
        if (hasWalls) {
            record.table("walls"); // It throws unless there is one.
            require(steps.equals(Steps.SIDE), "walls should be null, since the steps are not side");
        }
        return new Summary.Rules(steps, cell(record.objectOrNull("token")), hasWalls);
    }

    private static Optional<Cell> cell(Optional<RecordFields> pair) throws BrokenRule {
        return pair.isEmpty()
                ? Optional.empty()
                : Optional.of(new Cell(pair.get().smallNumber("row"), pair.get().smallNumber("col")));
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
        for (RecordFields warning : record.objects("warnings")) {
            warnings.add(new Warning(warning.text("code"), warning.text("message")));
        }
        return List.copyOf(warnings);
    }

    private static Problem problem(RecordFields error) throws BrokenRule {
        OptionalLong line = error.has("line") ? OptionalLong.of(error.number("line")) : OptionalLong.empty();
        List<Map<String, String>> suggestions = new ArrayList<>();
        for (RecordFields options : error.objects("suggestions")) {
            Map<String, String> suggestion = new LinkedHashMap<>();
            for (Object key : options.values().keySet()) {
                suggestion.put(key.toString(), options.text(key.toString()));
            }
            suggestions.add(suggestion);
        }
        return new Problem(error.text("code"), error.text("message"), line, suggestions);
    }
}
