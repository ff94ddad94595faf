package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.formats.internal.write.AsciiBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes one JSON object and a line feed. Nearly all of a record is ASCII that needs no escaping, and on small boards
 * a general writer takes longer than the solver. Any other text is quoted by Jackson.
 */
final class JsonLine {
    /** Room for the fields round a record's tables. */
    private static final int FIELD_BYTES = 400;

    /** A class of its own, so that a run with only plain text never loads Jackson's writer. */
    private static final class Quoting {
        static final JsonFactory JSON = new JsonFactory();
    }

    private final AsciiBuffer out;
    private boolean needsComma;

    /** The stream is neither flushed nor closed. */
    JsonLine(OutputStream stream, long tableBytes) throws IOException {
        this.out = new AsciiBuffer(stream, FIELD_BYTES + tableBytes);
        open('{');
    }

    /** Starts a field. Its name needs no escaping. */
    JsonLine field(String name) throws IOException {
        next().add('"').add(name).add('"').add(':');
        needsComma = false;
        return this;
    }

    /** Likewise for a name that a stored record may have chosen. */
    JsonLine foreignField(String name) throws IOException {
        text(name).out.add(':');
        needsComma = false;
        return this;
    }

    /** Opens an object or a list. */
    JsonLine open(char bracket) throws IOException {
        next().add(bracket);
        needsComma = false;
        return this;
    }

    JsonLine close(char bracket) throws IOException {
        out.add(bracket);
        needsComma = true;
        return this;
    }

    JsonLine number(long number) throws IOException {
        next().add(number);
        return this;
    }

    /** A value such as {@code null} or {@code true}. */
    JsonLine literal(String json) throws IOException {
        next().add(json);
        return this;
    }

    /** A string that needs no escaping. */
    JsonLine word(String ascii) throws IOException {
        next().add('"').add(ascii).add('"');
        return this;
    }

    /** A user's text. */
    JsonLine text(String text) throws IOException {
        if (isPlain(text)) {
            return word(text);
        }
        ByteArrayOutputStream quoted = new ByteArrayOutputStream();
        try (JsonGenerator json = Quoting.JSON.createGenerator(quoted)) {
            json.writeString(text);
        }
        return json(quoted.toString(UTF_8));
    }

    /** JSON that holds a user's text. By itself it escapes only the control characters below a space. */
    JsonLine json(String json) throws IOException {
        byte[] bytes = ControlCharacters.escape(json).getBytes(UTF_8);
        next().add(bytes, 0, bytes.length);
        return this;
    }

    /** A list of rows, with a symbol for each cell of the board. No symbol of a table needs escaping. */
    JsonLine table(Board board, AsciiBuffer.CellText table) throws IOException {
        next().add("[\"").addRows(board, table, "\",\"").add("\"]");
        return this;
    }

    /** The fields {@code row} and {@code col}. */
    JsonLine place(Cell cell) throws IOException {
        return field("row").number(cell.row()).field("col").number(cell.col());
    }

    void end() throws IOException {
        out.add("}\n").drain();
    }

    private AsciiBuffer next() throws IOException {
        if (needsComma) {
            out.add(',');
        }
        needsComma = true;
        return out;
    }

    private static boolean isPlain(String text) {
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol < ' ' || symbol > '~' || symbol == '"' || symbol == '\\') {
                return false;
            }
        }
        return true;
    }
}
