package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.options.OptionValues;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Rules;
import io.gridmate.formats.internal.read.cells.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The fields of a JSON board that share a name with an option: {@code steps}, {@code token}, {@code walls}, {@code start}. */
final class JsonRuleFields {
    /** A word or a list of steps, even a wrong one. Other text is someone else's data. */
    private static final Pattern STEPS = Pattern.compile("\\s*\\p{L}*\\s*|[-+\\d\\s]*[,;][-+\\d\\s,;]*");

    private static final Pattern WALLS = Pattern.compile("[.|_+]+");
    private static final int LONGEST_VALUE = 1024;

    private final JsonParser parser;
    private final JsonFeed feed;
    private final ReadOptions options;
    private final List<Problem> doubts = new ArrayList<>();
    private Rules rules;
    private Optional<Walls> walls = Optional.empty();
    private boolean hasOwnRules;

    JsonRuleFields(JsonParser parser, JsonFeed feed, ReadOptions options) {
        this.parser = parser;
        this.feed = feed;
        this.options = options;
        this.rules = options.rules();
    }

    /** The board's own rules, and for the rest those of the options. */
    Rules rules() {
        return rules;
    }

    Optional<Walls> walls() {
        return walls;
    }

    boolean hasOwnRules() {
        return hasOwnRules;
    }

    /** The board's warnings so far, to add to. */
    List<Problem> doubts() {
        return doubts;
    }

    /** Takes the field whose value the parser stands on, and passes that value. */
    void read(String field) throws IOException {
        JsonToken token = parser.currentToken();
        String value = token == JsonToken.VALUE_STRING ? feed.startOfString(parser, LONGEST_VALUE) : null;
        if (field.equals("start")) {
            if (!options.hasStart()) {
                doubt(
                        ErrorCode.IGNORED_FIELD,
                        "the board's \"start\" was passed over; give the option --start ROW,COL");
            }
        } else if (field.equals("steps")
                && value != null
                && STEPS.matcher(value).matches()) {
            Steps steps = parseSteps(value);
            replace(
                    new Rules(steps, rules.token()),
                    field,
                    !options.rules().steps().equals(Steps.SIDE));
        } else if (field.equals("token")
                && value != null
                && (OptionValues.namesCell(value) || Values.isOneSymbol(value))) {
            String cell = OptionValues.namesCell(value) ? OptionValues.cell(field, value) : value;
            replace(
                    new Rules(rules.steps(), Optional.of(cell)),
                    field,
                    options.rules().token().isPresent());
        } else if (!(field.equals("walls") && (token == JsonToken.START_ARRAY ? readWalls() : repeatsSwitch(token)))) {
            String form = switch (field) {
                case "steps" -> "a string such as \"king\" or \"0,1;2,1\"";
                case "token" -> "a string such as \"2,3\" or \"K\"";
                default -> "an array of rows of . | _ and +";
            };
            doubt(ErrorCode.IGNORED_FIELD, "the board's \"" + field + "\" was passed over, since it is not " + form);
        }
        parser.skipChildren();
    }

    private boolean repeatsSwitch(JsonToken token) {
        return token.isBoolean() && options.walls() == (token == JsonToken.VALUE_TRUE);
    }

    private Steps parseSteps(String value) {
        try {
            return Steps.parse(value);
        } catch (IllegalArgumentException wrong) {
            throw new BadBoard(ErrorCode.BAD_OPTION, feed.line(), "in \"steps\", " + wrong.getMessage());
        }
    }

    private void replace(Rules own, String field, boolean stated) {
        if (stated && !own.equals(rules)) {
            doubt(
                    ErrorCode.IGNORED_OPTION,
                    "the board's own \"" + field + "\" was used in place of the option --" + field);
        }
        rules = own;
        hasOwnRules = true;
    }

    /** Passes an array, and says whether it was a table of walls. */
    private boolean readWalls() throws IOException {
        List<String> rows = new ArrayList<>();
        boolean foreign = false;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            foreign = foreign
                    || parser.currentToken() != JsonToken.VALUE_STRING
                    || !WALLS.matcher(parser.getText()).matches();
            if (!foreign) {
                rows.add(parser.getText());
                options.limits().checkGrid(rows.size(), rows.get(0).length(), feed.line());
                if (parser.getTextLength() != rows.get(0).length()) {
                    throw new BadBoard(ErrorCode.BAD_WALLS, feed.line(), "the rows of \"walls\" differ in length");
                }
            }
            parser.skipChildren();
        }
        walls = foreign || rows.isEmpty() ? Optional.empty() : Optional.of(Walls.of(rows));
        hasOwnRules |= walls.isPresent();
        return walls.isPresent();
    }

    void doubt(ErrorCode code, String cause) {
        // A field may be repeated without end.
        if (doubts.size() < 8) {
            doubts.add(code.at(feed.line(), cause));
        }
    }
}
