package io.gridmate.cli.internal.generate;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** Writes boards in two of the forms that the readers take. Neither flushes nor closes a stream. */
public final class BoardWriter {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    private BoardWriter() {}

    /** The line {@code N M}, then the rows. */
    public static void text(Board board, OutputStream out) throws IOException {
        out.write((board.rows() + " " + board.cols() + "\n").getBytes(US_ASCII));
        byte[] line = new byte[board.cols() + 1];
        line[board.cols()] = '\n';
        for (int row = 0; row < board.rows(); row++) {
            board.copyCells(row * board.cols(), board.cols(), line, 0);
            out.write(line);
        }
    }

    /** One line of a pack. The source, if any, is for people: it tells where the board came from. */
    public static void packLine(String name, Optional<String> source, Board board, OutputStream out)
            throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            begin(name, source, json);
            json.writeArrayFieldStart("grid");
            byte[] text = new byte[board.cols()];
            for (int row = 0; row < board.rows(); row++) {
                board.copyCells(row * text.length, text.length, text, 0);
                json.writeRawUTF8String(text, 0, text.length);
            }
            json.writeEndArray();
            end(json);
        }
    }

    public static void packLine(String name, Optional<String> source, RowAndCoins row, OutputStream out)
            throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            begin(name, source, json);
            json.writeStringField("cells", row.cells());
            end(json);
        }
    }

    private static void begin(String name, Optional<String> source, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", name);
        if (source.isPresent()) {
            json.writeStringField("source", source.get());
        }
    }

    private static void end(JsonGenerator json) throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
