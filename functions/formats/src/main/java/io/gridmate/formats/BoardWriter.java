package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import io.gridmate.formats.internal.write.AsciiBuffer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** Writes boards in forms that the readers take. No method flushes or closes a stream. */
public final class BoardWriter {
    private BoardWriter() {}

    /** The line {@code N M}, then the rows. */
    public static void text(Board board, OutputStream out) throws IOException {
        out.write((board.rows() + " " + board.cols() + "\n").getBytes(US_ASCII));
        rows(board, out);
    }

    static void rows(Board board, OutputStream out) throws IOException {
        AsciiBuffer text = new AsciiBuffer(out, board.rows() * (board.cols() + 1L));
        text.addRows(board, board::copyCells, "\n").add('\n').drain();
    }

    /** Maze art with {@code +--+} walls and {@code ##} for a trap, then a blank line. */
    public static void wallArt(Board board, OutputStream out) throws IOException {
        Walls walls = board.walls().orElseThrow();
        out.write(("+--".repeat(board.cols()) + "+\n").getBytes(US_ASCII));
        for (int row = 0; row < board.rows(); row++) {
            StringBuilder cells = new StringBuilder("|");
            StringBuilder floor = new StringBuilder("+");
            for (int col = 0; col < board.cols(); col++) {
                Cell cell = new Cell(row, col);
                cells.append(board.isFree(cell) ? "  " : "##");
                cells.append(walls.isRightOf(cell) || col == board.cols() - 1 ? '|' : ' ');
                floor.append(walls.isBelow(cell) || row == board.rows() - 1 ? "--+" : "  +");
            }
            out.write((cells + "\n" + floor + "\n").getBytes(US_ASCII));
        }
        out.write('\n');
    }

    /**
     * One line of a pack, with the board's rules.
     *
     * @param source tells people where the board came from
     */
    public static void packLine(String name, Optional<String> source, Reading game, OutputStream out)
            throws IOException {
        JsonLine json = new JsonLine(out, game.cells()).field("name").text(name);
        if (source.isPresent()) {
            json.field("source").text(source.get());
        }
        if (game.origin().tags().isPresent()) {
            json.field("tags").json(game.origin().tags().get());
        }
        game.match(
                        hunter -> writeHunter(hunter, json),
                        coins -> json.field("cells").word(coins.row().cells()),
                        rejected -> {
                            throw new IllegalArgumentException("a rejection has no board to write");
                        })
                .end();
    }

    private static JsonLine writeHunter(Reading.Hunter hunter, JsonLine json) throws IOException {
        Board board = hunter.board();
        if (!board.steps().equals(Steps.SIDE)) {
            json.field("steps").word(board.steps().toString());
        }
        writeCell("token", board.token(), json);
        writeCell("start", hunter.start(), json);
        json.field("grid").table(board, board.withoutToken()::copyCells);
        return board.walls().isPresent()
                ? json.field("walls").table(board, board.walls().get()::copyCells)
                : json;
    }

    private static void writeCell(String field, Optional<Cell> cell, JsonLine json) throws IOException {
        if (cell.isPresent()) {
            json.field(field).word(cell.get().row() + "," + cell.get().col());
        }
    }
}
