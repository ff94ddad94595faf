package io.gridmate.formats.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Optional;

/** Copies a board's {@code tags} as compact JSON. Numbers keep their spelling, and copying a copy changes nothing. */
public final class TagsJson {
    private static final JsonFactory JSON = new JsonFactory();

    private TagsJson() {}

    /** The copy of a text that ends at its first closing brace. It is empty unless that is an object of plain values. */
    public static Optional<String> copy(String text, int mostCharacters) {
        try (JsonParser in = JSON.createParser(text)) {
            in.nextToken();
            return copy(in, mostCharacters);
        } catch (IOException broken) {
            return Optional.empty();
        }
    }

    /** Consumes the value that the parser stands on. It is empty unless that is an object of plain values. */
    public static Optional<String> copy(JsonParser in, int mostCharacters) throws IOException {
        if (in.currentToken() != JsonToken.START_OBJECT) {
            in.skipChildren();
            return Optional.empty();
        }
        boolean plain = true;
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            out.writeStartObject();
            for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
                if (text.getBuffer().length() > mostCharacters) {
                    throw new JsonParseException("the tags are past the limit of " + mostCharacters + " characters");
                }
                out.writeFieldName(name);
                JsonToken value = in.nextToken();
                if (value.isNumeric()) {
                    out.writeNumber(in.getText());
                } else if (value.isScalarValue()) {
                    out.copyCurrentEvent(in);
                } else {
                    plain = false;
                    in.skipChildren();
                    out.writeNull();
                }
            }
        }
        // The round trip replaces half a surrogate pair, which UTF-8 cannot hold.
        return plain ? Optional.of(new String(text.toString().getBytes(UTF_8), UTF_8)) : Optional.empty();
    }
}
