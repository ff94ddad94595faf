package io.gridmate.formats;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Review;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;

/** Writes a review as JSON, the same from the command line and from a direct invocation. */
public final class ReviewWriter {
    private ReviewWriter() {}

    /** Writes and flushes one line, and leaves the stream open. */
    public static void write(Review review, OutputStream out) throws IOException {
        write(review, Integer.MAX_VALUE, out);
    }

    /** Likewise, with at most so many cells in a list. A list that is cut is followed by its whole length, as in {@code betterCount}. */
    public static void write(Review review, int mostListed, OutputStream out) throws IOException {
        JsonLine json = new JsonLine(out, Integer.MAX_VALUE);
        json.field("toMove").word(EnumWords.word(review.toMove()));
        json.field("winner").word(EnumWords.word(review.winner()));
        json.field("over").literal(String.valueOf(review.isOver()));
        writeCells("winningMoves", review.winningMoves(), mostListed, json);
        json.field("mistakes").open('[');
        for (int index : review.mistakes()) {
            json.number(index);
        }
        json.close(']').field("moves").open('[');
        for (int index = 0; index < review.moves().size(); index++) {
            writeMove(index, review.moves().get(index), mostListed, json);
        }
        json.close(']').end();
        out.flush();
    }

    private static void writeMove(int index, Review.Move move, int mostListed, JsonLine json) throws IOException {
        json.open('{').field("index").number(index);
        json.field("player").word(EnumWords.word(move.player())).place(move.cell());
        json.field("verdict").word(EnumWords.word(move.verdict()));
        if (move.verdict() == Review.Verdict.MISTAKE) {
            writeCells("better", move.better(), mostListed, json);
        }
        json.close('}');
    }

    private static void writeCells(String name, List<Cell> cells, int mostListed, JsonLine json) throws IOException {
        json.field(name).open('[');
        Iterator<Cell> rest = cells.iterator();
        for (int listed = 0; listed < mostListed && rest.hasNext(); listed++) {
            json.open('{').place(rest.next()).close('}');
        }
        json.close(']');
        if (cells.size() > mostListed) {
            json.field(name + "Count").number(cells.size());
        }
    }
}
