package io.gridmate.formats;

import static io.gridmate.formats.internal.record.SummaryParser.CLASSIC_FORMAT;
import static io.gridmate.formats.internal.record.SummaryParser.RULES_FORMAT;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Step;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Tilings;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.output.NullOutputStream;

/** Streams results as lines of {@code gridmate/1}, or of {@code gridmate/2} for a board with other rules. */
public final class RecordWriter {
    private RecordWriter() {}

    /** Writes one line. Neither flushes nor closes the stream. */
    public static void write(Result result, OutputStream out) throws IOException {
        result.match(
                        hunter -> writeHunter(hunter, out),
                        coins -> writeCoins(coins, begin(CLASSIC_FORMAT, coins.origin(), out, 0)),
                        rejected -> writeProblem(rejected.problem(), begin(CLASSIC_FORMAT, rejected.origin(), out, 0)))
                .end();
    }

    private static JsonLine begin(String format, Origin origin, OutputStream out, long tableBytes) throws IOException {
        JsonLine json = new JsonLine(out, tableBytes);
        json.field("format").word(format);
        json.field("source").text(origin.source());
        json.field("index").number(origin.index());
        if (origin.name().isPresent()) {
            json.field("name").text(origin.name().get());
        }
        return origin.tags().isPresent() ? json.field("tags").json(origin.tags().get()) : json;
    }

    private static JsonLine writeHunter(Result.Hunter hunter, OutputStream out) throws IOException {
        Strategy strategy = hunter.strategy();
        Board board = strategy.board();
        String format = board.isClassic() ? CLASSIC_FORMAT : RULES_FORMAT;
        JsonLine json = begin(format, hunter.origin(), out, 2L * board.rows() * (board.cols() + 3));
        json.field("status").word("solved");
        json.field("game").word("hunter");
        json.field("rows").number(board.rows());
        json.field("cols").number(board.cols());
        if (!board.isClassic()) {
            writeRules(board, json);
        }
        json.field("boardSha256").word(digestOf(board));
        json.field("freeCells").number(board.freeCells());
        json.field("matchingSize").number(strategy.matchingSize());
        json.field("play").word(strategy.playsFirst() ? "first" : "second");
        writeCell(strategy.start(), json.field("start"));
        json.field("winningStartCount").number(strategy.winningStartCount());
        json.field("partners").table(board, strategy::copyPartners);
        json.field("winningStarts").table(board, strategy::copyWinningStarts);
        if (hunter.explanation().isPresent()) {
            writeExplanation(hunter.explanation().get(), board, json);
        }
        return writeWarnings(hunter.warnings(), json);
    }

    /** The digest of the rows in {@code .} and {@code #}, each followed by a line feed. */
    private static String digestOf(Board board) throws IOException {
        MessageDigest digest = Sha256.start();
        BoardWriter.rows(board, new DigestOutputStream(NullOutputStream.INSTANCE, digest));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void writeRules(Board board, JsonLine json) throws IOException {
        json.field("steps").open('{');
        for (Map.Entry<Character, Step> entry : board.steps().legend().entrySet()) {
            Step step = entry.getValue();
            json.field(entry.getKey().toString()).literal("[" + step.down() + "," + step.right() + "]");
        }
        json.close('}');
        writeCell(board.token(), json.field("token"));
        if (board.walls().isPresent()) {
            json.field("walls").table(board, board.walls().get()::copyCells);
        } else {
            json.field("walls").literal("null");
        }
    }

    private static void writeExplanation(Explanation explanation, Board board, JsonLine json) throws IOException {
        json.field("explanation").open('{');
        json.field("regions").table(board, explanation::copyRegions);
        json.field("uncovered").number(explanation.uncovered());
        if (explanation.tilings().isPresent()) {
            Tilings tilings = explanation.tilings().get();
            json.field("forced").table(board, tilings::copyForced);
            json.field("possible").table(board, tilings::copyPossible);
            json.field("unique").literal(String.valueOf(tilings.isUnique()));
        } else {
            json.field("forced").literal("null");
            json.field("possible").literal("null");
            json.field("unique").literal("null");
        }
        json.close('}');
    }

    private static void writeCell(Optional<Cell> cell, JsonLine json) throws IOException {
        if (cell.isPresent()) {
            json.open('{').place(cell.get()).close('}');
        } else {
            json.literal("null");
        }
    }

    private static JsonLine writeCoins(Result.Coins coins, JsonLine json) throws IOException {
        RowAndCoins row = coins.row();
        json.field("status").word("solved");
        json.field("game").word("row-and-coins");
        json.field("cells").word(row.cells());
        json.field("winner").word(row.aliceWins() ? "Alice" : "Bob");
        json.field("play").word(row.aliceWins() ? "first" : "second");
        if (row.opening().isPresent()) {
            json.field("opening").open('{');
            json.field("from").number(row.opening().get().from());
            json.field("to").number(row.opening().get().to()).close('}');
        } else {
            json.field("opening").literal("null");
        }
        return writeWarnings(coins.warnings(), json);
    }

    private static JsonLine writeWarnings(List<Warning> warnings, JsonLine json) throws IOException {
        if (warnings.isEmpty()) {
            return json;
        }
        json.field("warnings").open('[');
        for (Warning warning : warnings) {
            json.open('{').field("code").text(warning.code());
            json.field("message").text(warning.message()).close('}');
        }
        return json.close(']');
    }

    private static JsonLine writeProblem(Problem problem, JsonLine json) throws IOException {
        json.field("status").word("rejected");
        json.field("error").open('{');
        json.field("code").text(problem.code());
        json.field("message").text(problem.message());
        if (problem.line().isPresent()) {
            json.field("line").number(problem.line().getAsLong());
        }
        if (!problem.suggestions().isEmpty()) {
            json.field("suggestions").open('[');
            for (Map<String, String> suggestion : problem.suggestions()) {
                json.open('{');
                for (Map.Entry<String, String> option : suggestion.entrySet()) {
                    json.foreignField(option.getKey()).text(option.getValue());
                }
                json.close('}');
            }
            json.close(']');
        }
        return json.close('}');
    }
}
