package io.gridmate.pipeline.internal.inline;

import io.gridmate.engine.IllegalMoveException;
import io.gridmate.engine.Review;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Counts;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Options;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.ReviewWriter;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.options.JsonOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Answers a board in a request with its record, or a board and moves with their review. Nothing is stored. */
public final class InlineBoard {
    /** Lambda's own limit is 6 MiB. */
    private static final int MAX_REPLY_BYTES = 6_000_000;

    private static final String SOURCE = "inline";

    /** The reply, which is one JSON object, and the board's verdict. */
    public record Answer(byte[] json, Counts counts) {}

    private InlineBoard() {}

    /** A malformed request throws IllegalArgumentException. A bad board or an illegal move gives a rejection. */
    public static Answer answer(Json request, Options defaults) throws IOException {
        Analyzer analyzer = new Analyzer(defaults.overriddenBy(JsonOptions.read(request)));
        Reading reading = readBoard(request, analyzer);
        Result result = analyzer.solve(request.has("moves") ? reading : refuseIfHuge(reading));
        byte[] reply = result.match(
                hunter -> request.has("moves") ? review(hunter, request.get("moves")) : record(hunter),
                coins -> {
                    if (request.has("moves")) {
                        throw new IllegalArgumentException(
                                "only a hunter game can be reviewed: \"moves\" needs a \"grid\"");
                    }
                    return record(coins);
                },
                InlineBoard::record);
        if (reply.length > MAX_REPLY_BYTES) {
            reply = record(new Result.Rejected(result.origin(), tooLarge(reply.length)));
        }
        return new Answer(reply, Counts.of(result.summary()));
    }

    /** Through the reader of JSON files, so that a board means the same here as there. */
    private static Reading readBoard(Json request, Analyzer analyzer) throws IOException {
        Json board = request.without("moves");
        for (String option : JsonOptions.NAMES) {
            board = board.without(option);
        }
        List<Reading> readings = new ArrayList<>();
        analyzer.read(SOURCE, new ByteArrayInputStream(board.bytes()), readings::add);
        if (readings.size() != 1) {
            throw new IllegalArgumentException("a request holds one board, not " + readings.size());
        }
        return readings.get(0);
    }

    /** The two tables alone tell whether a record can fit, before any time goes into it. */
    private static Reading refuseIfHuge(Reading reading) {
        long tableBytes = reading.match(
                hunter -> 2L * hunter.board().rows() * (hunter.board().cols() + "\"\",".length()),
                coins -> 0L,
                rejected -> 0L);
        return tableBytes > MAX_REPLY_BYTES ? new Reading.Rejected(reading.origin(), tooLarge(tableBytes)) : reading;
    }

    private static byte[] review(Result.Hunter hunter, Json moves) throws IOException {
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        try {
            ReviewWriter.write(
                    Review.of(
                            hunter.strategy(),
                            moves.items().stream().map(JsonOptions::cell).toList()),
                    reply);
        } catch (IllegalMoveException illegal) {
            String cause = "move " + illegal.index() + ": " + illegal.getMessage();
            return record(new Result.Rejected(hunter.origin(), ErrorCode.ILLEGAL_MOVE.problem(cause)));
        }
        return reply.toByteArray();
    }

    private static Problem tooLarge(long bytes) {
        return ErrorCode.TOO_LARGE.problem("the reply would take " + bytes + " bytes, and the limit is "
                + MAX_REPLY_BYTES + "; upload the board, or use the command line");
    }

    private static byte[] record(Result result) throws IOException {
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        RecordWriter.write(result, reply);
        return reply.toByteArray();
    }
}
