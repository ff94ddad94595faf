package io.gridmate.pipeline.http;

import io.gridmate.engine.Cell;
import io.gridmate.engine.IllegalMoveException;
import io.gridmate.engine.Review;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Counts;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.ReviewWriter;
import io.gridmate.pipeline.analysis.JsonOptions;
import io.gridmate.pipeline.json.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Answers a board in a request with its record, or a board and moves with their review. Nothing is stored. */
public final class InlineBoard {
    /** Lambda's own limit is 6 MiB. */
    private static final int MAX_REPLY_BYTES = 6_000_000;

    private static final String SOURCE = "inline";

    /** What a JSON board may hold, and what else people put in a request to no effect. */
    private static final Set<String> OTHER_FIELDS =
            Set.of("grid", "cells", "name", "source", "tags", "moves", "comment");

    /** The reply, which is one JSON object, and the board's verdict. */
    @SuppressWarnings("ArrayRecordComponent") // It is only ever written out, never compared.
    public record Answer(byte[] json, Counts counts) {}

    private InlineBoard() {}

    /** A malformed request throws IllegalArgumentException. A bad board or an illegal move gives a rejection. */
    public static Answer answer(Json request, Options defaults) throws IOException {
        requireKnownFields(request);
        Json options = Json.object();
        Json board = request.without("moves");
        for (Option option : Option.values()) {
            Json value = request.get(option.key());
            if (!isBoardField(option, value)) {
                options = options.with(option.key(), value);
                board = board.without(option.key());
            }
        }
        Analyzer analyzer = new Analyzer(defaults.overriddenBy(JsonOptions.read(options)));
        Reading reading = readBoard(board, analyzer);
        Result result = analyzer.solve(request.has("moves") ? reading : refuseIfHuge(reading));
        byte[] reply = request.has("moves") ? review(result, request.get("moves")) : record(result);
        if (reply.length > MAX_REPLY_BYTES) {
            reply = record(new Result.Rejected(result.origin(), tooLarge(reply.length)));
        }
        return new Answer(reply, Counts.of(result.summary()));
    }

    private static void requireKnownFields(Json request) {
        for (String name : request.names()) {
            if (!OTHER_FIELDS.contains(name) && !JsonOptions.NAMES.contains(name)) {
                throw new IllegalArgumentException(
                        '"' + name + "\" is no field of a board and no option; the options are "
                                + String.join(", ", JsonOptions.NAMES) + ", and data of your own goes in \"tags\"");
            }
        }
    }

    /** A JSON board states its own rules, and its reader knows what else people keep under those names. */
    private static boolean isBoardField(Option option, Json value) {
        return option == Option.STEPS
                || option == Option.TOKEN
                || (option == Option.WALLS && !value.is(true) && !value.is(false));
    }

    /** Through the reader of JSON files, so that a board means the same here as there. */
    private static Reading readBoard(Json board, Analyzer analyzer) throws IOException {
        List<Reading> readings = new ArrayList<>();
        analyzer.read(SOURCE, new ByteArrayInputStream(board.bytes()), readings::add);
        if (readings.size() != 1) {
            throw new IllegalArgumentException("a request holds one board, not " + readings.size());
        }
        return readings.get(0);
    }

    /** The two tables alone tell whether a record can fit, before any time goes into it. */
    private static Reading refuseIfHuge(Reading reading) {
        long tableBytes = reading instanceof Reading.Hunter hunter
                ? 2L * hunter.board().rows() * (hunter.board().cols() + "\"\",".length())
                : 0;
        return tableBytes > MAX_REPLY_BYTES ? new Reading.Rejected(reading.origin(), tooLarge(tableBytes)) : reading;
    }

    private static byte[] review(Result result, Json moves) throws IOException {
        if (result instanceof Result.Rejected) {
            return record(result);
        }
        if (!(result instanceof Result.Hunter hunter)) {
            throw new IllegalArgumentException("only a hunter game can be reviewed: \"moves\" needs a \"grid\"");
        }
        List<Cell> cells = moves.items().stream().map(JsonOptions::cell).toList();
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        try {
            ReviewWriter.write(Review.of(hunter.strategy(), cells), reply);
            return reply.toByteArray();
        } catch (IllegalMoveException illegal) {
            String cause = "move " + illegal.index() + ": " + illegal.getMessage();
            return record(new Result.Rejected(hunter.origin(), ErrorCode.ILLEGAL_MOVE.problem(cause)));
        }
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
