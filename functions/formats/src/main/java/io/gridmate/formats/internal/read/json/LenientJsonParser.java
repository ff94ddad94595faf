package io.gridmate.formats.internal.read.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.CallerFault;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Supplier;

/** Runs Jackson over one value at a time, and puts its complaints in a user's words. */
record LenientJsonParser(
        TextInput text, Symbols symbols, ReadOptions options, BoardBuilder cells, BoardSink sink, JsonFactory factory) {
    static JsonFactory factory(SizeLimits limits) {
        return JsonFactory.builder()
                .enable(
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_SINGLE_QUOTES,
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(SizeLimits.JSON_DEPTH)
                        .maxStringLength(limits.longestTextRow())
                        .build())
                .build();
    }

    /** Reads the boards of the value that the feed starts at. False if it was not JSON; then it is passed. */
    boolean readValue(JsonFeed feed) {
        try (JsonParser parser = factory.createParser(feed)) {
            Supplier<JsonBoardReader> boards = () -> new JsonBoardReader(
                    parser, feed, options, new JsonRowReader(parser, text, symbols, options, cells));
            JsonValueReader value = new JsonValueReader(parser, symbols, options.game(), sink, boards);
            try {
                value.read();
                feed.finish(parser.releaseBuffered(Writer.nullWriter()));
                return true;
            } catch (JsonProcessingException broken) {
                Problem problem = problemOf(broken, parser, feed);
                feed.abandon();
                sink.reject(value.origin(), problem);
                return false;
            }
        } catch (IOException fault) {
            throw new CallerFault(fault);
        }
    }

    private Problem problemOf(JsonProcessingException broken, JsonParser parser, JsonFeed feed) {
        long line = feed.line();
        String message = String.valueOf(broken.getOriginalMessage());
        if (parser.getParsingContext().getNestingDepth() > SizeLimits.JSON_DEPTH) {
            return ErrorCode.DEPTH_LIMIT.at(
                    line, "the JSON is nested past the limit of " + SizeLimits.JSON_DEPTH + " deep");
        } else if (broken instanceof StreamConstraintsException && message.startsWith("String value")) {
            return options.limits().rowTooLong(line).problem();
        } else if (broken instanceof StreamConstraintsException) {
            StreamReadConstraints most = factory.streamReadConstraints();
            message = message.startsWith("Name")
                    ? "a key is past the limit of " + most.getMaxNameLength() + " characters"
                    : "a number is past the limit of " + most.getMaxNumberLength() + " digits";
        } else if (feed.hasEnded()) {
            return ErrorCode.BAD_JSON.at(line, "the JSON value is cut short");
        }
        // What follows these marks is about Jackson's own settings and positions.
        for (String mark : List.of(" (for ", ": enable `", " (not recognized")) {
            message = message.contains(mark) ? message.substring(0, message.indexOf(mark)) : message;
        }
        String safe = new String(message.getBytes(UTF_8), UTF_8);
        return ErrorCode.BAD_JSON.at(line, "the JSON is broken, and the rest of this value was not read: " + safe);
    }
}
