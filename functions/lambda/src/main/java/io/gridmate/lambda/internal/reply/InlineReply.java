package io.gridmate.lambda.internal.reply;

import io.gridmate.engine.Cell;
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
import io.gridmate.lambda.internal.event.Event;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.options.JsonOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Answers a board in the request with its record, or a board and moves with their review. Nothing is stored. */
public final class InlineReply {
    /** Lambda's own limit is 6 MiB. */
    private static final int MAX_REPLY_BYTES = 6_000_000;

    private static final String SOURCE = "inline";

    private InlineReply() {}

    public static byte[] to(Event.Inline event, Options defaults, Invocation invocation) throws IOException {
        Json request = event.request();
        Options options = defaults.overriddenBy(JsonOptions.read(request));
        Analyzer analyzer = new Analyzer(options);
        return invocation.work(() -> {
            Reading reading = readBoard(request, analyzer);
            Result result = analyzer.solve(request.has("moves") ? reading : refuseIfHuge(reading));
            invocation.metrics().addBoards(Counts.of(result.summary()));
            ByteArrayOutputStream reply = new ByteArrayOutputStream();
            try {
                if (request.has("moves") && !(result instanceof Result.Rejected)) {
                    ReviewWriter.write(review(result, request.get("moves")), reply);
                } else {
                    RecordWriter.write(result, reply);
                }
            } catch (IllegalMoveException illegal) {
                String cause = "move " + illegal.index() + ": " + illegal.getMessage();
                return rejection(result, ErrorCode.ILLEGAL_MOVE.problem(cause));
            }
            return reply.size() <= MAX_REPLY_BYTES ? reply.toByteArray() : rejection(result, tooLarge(reply.size()));
        });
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
        long tableBytes = reading instanceof Reading.Hunter grid
                ? 2L * grid.board().rows() * (grid.board().cols() + "\"\",".length())
                : 0;
        return tableBytes > MAX_REPLY_BYTES ? new Reading.Rejected(reading.origin(), tooLarge(tableBytes)) : reading;
    }

    private static Review review(Result result, Json moves) {
        if (!(result instanceof Result.Hunter hunt)) {
            throw new IllegalArgumentException("only a hunter game can be reviewed: \"moves\" needs a \"grid\"");
        }
        List<Cell> cells = moves.items().stream().map(JsonOptions::cell).toList();
        return Review.of(hunt.strategy(), cells);
    }

    private static Problem tooLarge(long bytes) {
        return ErrorCode.TOO_LARGE.problem("the reply would take " + bytes + " bytes, and the limit is "
                + MAX_REPLY_BYTES + "; upload the board, or use the command line");
    }

    private static byte[] rejection(Result result, Problem problem) throws IOException {
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        RecordWriter.write(new Result.Rejected(result.origin(), problem), reply);
        return reply.toByteArray();
    }
}
