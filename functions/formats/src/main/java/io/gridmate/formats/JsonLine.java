package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import io.gridmate.engine.Board;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** The kinds of field that the lines of records and of packs share. */
final class JsonLine {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    /** Copies one ASCII symbol for each of so many cells. */
    interface CellText {
        void copy(int first, int count, byte[] into, int offset);
    }

    private JsonLine() {}

    /** Closing it neither flushes nor closes the stream. */
    static JsonGenerator open(OutputStream out) throws IOException {
        return JSON.createGenerator(out);
    }

    /** A list of rows, with a symbol for each cell of the board. */
    static void writeTable(String name, Board board, CellText table, JsonGenerator json) throws IOException {
        byte[] text = new byte[board.cols()];
        json.writeArrayFieldStart(name);
        for (int row = 0; row < board.rows(); row++) {
            table.copy(row * text.length, text.length, text, 0);
            json.writeRawUTF8String(text, 0, text.length); // No symbol of a table needs escaping.
        }
        json.writeEndArray();
    }

    /** For a user's text. JSON by itself escapes only the control characters below a space. */
    static void writeText(String name, String text, JsonGenerator json) throws IOException {
        json.writeFieldName(name);
        if (ControlCharacters.occurIn(text)) {
            ByteArrayOutputStream quoted = new ByteArrayOutputStream();
            try (JsonGenerator alone = open(quoted)) {
                alone.writeString(text);
            }
            json.writeRawValue(ControlCharacters.escape(quoted.toString(UTF_8)));
        } else {
            json.writeString(text);
        }
    }

    static void writeTags(Optional<String> tags, JsonGenerator json) throws IOException {
        if (tags.isPresent()) {
            json.writeFieldName("tags");
            json.writeRawValue(ControlCharacters.escape(tags.get()));
        }
    }
}
