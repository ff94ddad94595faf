package io.gridmate.formats.internal.read.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.CallerFault;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.layout.Fields;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file of JSON values, be it one or one to a line. A broken value costs no other. */
public final class JsonReader {
    private static final int HEAD = 4096;
    private static final String NOTES = "(?:[\0- ]|\302\240|(?://|```|# \\p{L})[^\r\n]*+|/\\*.*?\\*/)*+";

    /** An object with a quoted key, or lists of such objects or of strings. Lists of bare values are read as text. */
    private static final Pattern START = Pattern.compile(
            NOTES + "(?:(?:\\[" + NOTES + ")*+\\{" + NOTES + "(?:[\"}]|'[^']{2}|\\{\"|\\w+\\s*:|\\z)"
                    + "|\\[\\s*+(?:\\[\\s*+)*+(?:]|\\z)"
                    + "|(?:\\[" + NOTES + ")++\"(?![^\"]*+\" ++\")"
                    + "|\\[\\s*+'[^'][\\x80-\\xBF]*+[^'\\xEF][^']*+'\\s*+[,\\]])",
            Pattern.DOTALL);

    private static final Pattern TWO_LISTS =
            Pattern.compile(NOTES + "\\[([^\\[\\]{\\r\\n]++)],?[ \\t]*+[\\r\\n]\\s*+\\[([^\\[\\]{\\r\\n]++)");
    private static final int TWO_LONG_ROWS = 1 << 18;

    private final TextInput text;
    private final ReadOptions options;
    private final BoardSink sink;
    private @Nullable JsonFactory parsers;
    private boolean lastWasOneLine;

    public JsonReader(TextInput text, ReadOptions options, BoardSink sink) {
        this.text = text;
        this.options = options;
        this.sink = sink;
    }

    /** Whether bytes start as JSON does. {@code [3, 5]} is a header, and {@code [Level 1]} a title. */
    public static boolean matches(ByteWindow bytes, Alphabet alphabet) {
        int first = bytes.peek(0);
        if ((first > ' ' && "[{/`#".indexOf(first) < 0) || bytes.has(0, "##") || bytes.has(0, "#.")) {
            return false;
        }
        return START.matcher(bytes.head(HEAD)).lookingAt() && !isListOnEachLine(bytes.head(TWO_LONG_ROWS), alphabet);
    }

    /** Lines such as {@code ["#", "."]}, as a loop prints them, are rows. As JSON, each would be a board of one column. */
    private static boolean isListOnEachLine(String head, Alphabet alphabet) {
        Matcher lists = TWO_LISTS.matcher(head);
        if (!lists.lookingAt()) {
            return false;
        }
        String items = new String((lists.group(1) + "," + lists.group(2)).getBytes(ISO_8859_1), UTF_8);
        return Fields.split(items, ',').stream().allMatch(item -> Fields.isOneCell(item, alphabet));
    }

    public void read() {
        PackedBoard packed = new PackedBoard(text, options);
        while (skipToValue()) {
            long line = text.line();
            if (!packed.read(sink)) {
                parse();
            }
            lastWasOneLine = text.line() == line;
        }
    }

    /** Passes what may stand between values, and says whether one follows. */
    private boolean skipToValue() {
        ByteWindow bytes = text.bytes();
        for (int next = bytes.peek(0); next != '{' && next != '[' && next != ByteWindow.END; next = bytes.peek(0)) {
            if (text.lineEndAt(0) > 0) {
                text.takeLineEnd();
            } else if (next <= ' ' || next == ',') {
                text.pass(1);
            } else if (bytes.has(0, "\357\273\277")) {
                text.pass(3);
            } else if (bytes.has(0, "/*")) {
                return true;
            } else {
                passOtherLine();
            }
        }
        return !text.atEnd();
    }

    private void passOtherLine() {
        long line = text.line();
        String start = text.takeStartOfLine();
        if (!start.matches("(?s)(?://|```|# \\p{L}|\\S{1,8} ?[=:] ?\\p{L}{3}).*")) {
            String cause =
                    "a board is {\"grid\":[…]}, {\"cells\":\"…\"} or an array of rows, and this line starts none";
            sink.reject(BoardSink.UNNAMED, ErrorCode.BAD_JSON.at(line, cause));
        }
    }

    private void parse() {
        JsonFeed feed = new JsonFeed(text, lastWasOneLine);
        try (JsonParser parser = parsers().createParser(feed)) {
            JsonValue value = new JsonValue(parser, feed, options, sink);
            try {
                value.read();
                feed.finish();
            } catch (JsonProcessingException broken) {
                Problem problem = problemOf(broken, parser, feed);
                feed.abandon();
                sink.reject(value.origin(), problem);
            }
        } catch (IOException fault) {
            throw new CallerFault(fault);
        }
    }

    /** Made on first need, since a plain pack never loads the parser. */
    private JsonFactory parsers() {
        if (parsers == null) {
            parsers = JsonFactory.builder()
                    .enable(
                            JsonReadFeature.ALLOW_JAVA_COMMENTS,
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_SINGLE_QUOTES,
                            JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(SizeLimits.JSON_DEPTH)
                            .maxStringLength(options.limits().longestTextRow())
                            .build())
                    .build();
        }
        return parsers;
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
            StreamReadConstraints most = parsers().streamReadConstraints();
            message = message.startsWith("Name")
                    ? "a key is past the limit of " + most.getMaxNameLength() + " characters"
                    : "a number is past the limit of " + most.getMaxNumberLength() + " digits";
        } else if (feed.hasEnded()) {
            return ErrorCode.BAD_JSON.at(line, "the JSON value is cut short");
        }
        // What follows these marks is about Jackson's own settings and positions.
        String cause = message.split(" \\(for |: enable `| \\(not recognized", 2)[0];
        return ErrorCode.BAD_JSON.at(line, "the JSON is broken, and the rest of this value was not read: " + cause);
    }
}
