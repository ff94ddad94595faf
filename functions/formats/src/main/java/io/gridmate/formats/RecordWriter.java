package io.gridmate.formats;

import static io.gridmate.formats.JsonLine.writeTable;
import static io.gridmate.formats.JsonLine.writeTags;
import static io.gridmate.formats.JsonLine.writeText;

import com.fasterxml.jackson.core.JsonGenerator;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.engine.Step;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Tilings;
import io.gridmate.formats.internal.record.BoardDigest;
import io.gridmate.formats.internal.record.SummaryParser;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Streams results as lines of {@code gridmate/1}, or of {@code gridmate/2} for a board with other rules. */
public final class RecordWriter {
    private RecordWriter() {}

    /** Writes one line. Neither flushes nor closes the stream. */
    public static void write(Result result, OutputStream out) throws IOException {
        try (JsonGenerator json = JsonLine.open(out)) {
            json.writeStartObject();
            boolean classic =
                    result.match(hunter -> hunter.strategy().board().isClassic(), coins -> true, rejected -> true);
            json.writeStringField("format", classic ? SummaryParser.CLASSIC_FORMAT : SummaryParser.RULES_FORMAT);
            writeOrigin(result.origin(), json);
            result.match(
                            hunter -> writeHunter(hunter, json),
                            coins -> writeCoins(coins, json),
                            rejected -> writeProblem(rejected.problem(), json))
                    .writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static void writeOrigin(Origin origin, JsonGenerator json) throws IOException {
        writeText("source", origin.source(), json);
        json.writeNumberField("index", origin.index());
        if (origin.name().isPresent()) {
            writeText("name", origin.name().get(), json);
        }
        writeTags(origin.tags(), json);
    }

    private static JsonGenerator writeHunter(Result.Hunter hunter, JsonGenerator json) throws IOException {
        Strategy strategy = hunter.strategy();
        Board board = strategy.board();
        json.writeStringField("status", "solved");
        json.writeStringField("game", "hunter");
        json.writeNumberField("rows", board.rows());
        json.writeNumberField("cols", board.cols());
        if (!board.isClassic()) {
            writeRules(board, json);
        }
        json.writeStringField("boardSha256", BoardDigest.of(board));
        json.writeNumberField("freeCells", board.freeCells());
        json.writeNumberField("matchingSize", strategy.matchingSize());
        json.writeStringField("play", strategy.playsFirst() ? "first" : "second");
        writeCell("start", strategy.start(), json);
        json.writeNumberField("winningStartCount", strategy.winningStartCount());
        writeTable("partners", board, strategy::copyPartners, json);
        writeTable("winningStarts", board, strategy::copyWinningStarts, json);
        if (hunter.explanation().isPresent()) {
            writeExplanation(hunter.explanation().get(), board, json);
        }
        return writeWarnings(hunter.warnings(), json);
    }

    private static void writeRules(Board board, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("steps");
        for (Map.Entry<Character, Step> entry : board.steps().legend().entrySet()) {
            json.writeFieldName(entry.getKey().toString());
            json.writeArray(new int[] {entry.getValue().down(), entry.getValue().right()}, 0, 2);
        }
        json.writeEndObject();
        writeCell("token", board.token(), json);
        if (board.walls().isPresent()) {
            writeTable("walls", board, board.walls().get()::copyCells, json);
        } else {
            json.writeNullField("walls");
        }
    }

    private static void writeExplanation(Explanation explanation, Board board, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("explanation");
        writeTable("regions", board, explanation::copyRegions, json);
        json.writeNumberField("uncovered", explanation.uncovered());
        if (explanation.tilings().isPresent()) {
            Tilings tilings = explanation.tilings().get();
            writeTable("forced", board, tilings::copyForced, json);
            writeTable("possible", board, tilings::copyPossible, json);
            json.writeBooleanField("unique", tilings.isUnique());
        } else {
            json.writeNullField("forced");
            json.writeNullField("possible");
            json.writeNullField("unique");
        }
        json.writeEndObject();
    }

    private static void writeCell(String name, Optional<Cell> cell, JsonGenerator json) throws IOException {
        if (cell.isPresent()) {
            writePair(name, "row", cell.get().row(), "col", cell.get().col(), json);
        } else {
            json.writeNullField(name);
        }
    }

    private static JsonGenerator writeCoins(Result.Coins coins, JsonGenerator json) throws IOException {
        RowAndCoins row = coins.row();
        json.writeStringField("status", "solved");
        json.writeStringField("game", "row-and-coins");
        json.writeStringField("cells", row.cells());
        json.writeStringField("winner", row.aliceWins() ? "Alice" : "Bob");
        json.writeStringField("play", row.aliceWins() ? "first" : "second");
        Optional<Span> opening = row.opening();
        if (opening.isPresent()) {
            writePair(
                    "opening", "from", opening.get().from(), "to", opening.get().to(), json);
        } else {
            json.writeNullField("opening");
        }
        return writeWarnings(coins.warnings(), json);
    }

    private static void writePair(String name, String oneName, int one, String otherName, int other, JsonGenerator json)
            throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField(oneName, one);
        json.writeNumberField(otherName, other);
        json.writeEndObject();
    }

    private static JsonGenerator writeWarnings(List<Warning> warnings, JsonGenerator json) throws IOException {
        if (warnings.isEmpty()) {
            return json;
        }
        json.writeArrayFieldStart("warnings");
        for (Warning warning : warnings) {
            json.writeStartObject();
            json.writeStringField("code", warning.code());
            writeText("message", warning.message(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
        return json;
    }

    private static JsonGenerator writeProblem(Problem problem, JsonGenerator json) throws IOException {
        json.writeStringField("status", "rejected");
        json.writeObjectFieldStart("error");
        json.writeStringField("code", problem.code());
        writeText("message", problem.message(), json);
        if (problem.line().isPresent()) {
            json.writeNumberField("line", problem.line().getAsLong());
        }
        if (!problem.suggestions().isEmpty()) {
            json.writeArrayFieldStart("suggestions");
            for (Map<String, String> suggestion : problem.suggestions()) {
                json.writeStartObject();
                for (Map.Entry<String, String> option : suggestion.entrySet()) {
                    JsonLine.writeText(option.getKey(), option.getValue(), json);
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeEndObject();
        return json;
    }
}
