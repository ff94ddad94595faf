package io.gridmate.formats;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Review;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;

/** Writes a review as JSON, the same from the command line and from a direct invocation. */
public final class ReviewWriter {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private ReviewWriter() {}

    /** Writes one line, and leaves the stream open. */
    public static void write(Review review, OutputStream out) throws IOException {
        write(review, Integer.MAX_VALUE, out);
    }

    /** Likewise, with at most so many cells in a list. A list that is cut is followed by its whole length, as in {@code betterCount}. */
    public static void write(Review review, int mostListed, OutputStream out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("toMove", EnumWords.word(review.toMove()));
            json.writeStringField("winner", EnumWords.word(review.winner()));
            json.writeBooleanField("over", review.isOver());
            writeCells("winningMoves", review.winningMoves(), mostListed, json);
            json.writeArrayFieldStart("mistakes");
            for (int index : review.mistakes()) {
                json.writeNumber(index);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("moves");
            for (int index = 0; index < review.moves().size(); index++) {
                writeMove(index, review.moves().get(index), mostListed, json);
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static void writeMove(int index, Review.Move move, int mostListed, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("index", index);
        json.writeStringField("player", EnumWords.word(move.player()));
        writePlace(move.cell(), json);
        json.writeStringField("verdict", EnumWords.word(move.verdict()));
        if (move.verdict() == Review.Verdict.MISTAKE) {
            writeCells("better", move.better(), mostListed, json);
        }
        json.writeEndObject();
    }

    private static void writeCells(String name, List<Cell> cells, int mostListed, JsonGenerator json)
            throws IOException {
        json.writeArrayFieldStart(name);
        Iterator<Cell> rest = cells.iterator();
        for (int listed = 0; listed < mostListed && rest.hasNext(); listed++) {
            json.writeStartObject();
            writePlace(rest.next(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
        if (cells.size() > mostListed) {
            json.writeNumberField(name + "Count", cells.size());
        }
    }

    private static void writePlace(Cell cell, JsonGenerator json) throws IOException {
        json.writeNumberField("row", cell.row());
        json.writeNumberField("col", cell.col());
    }
}
