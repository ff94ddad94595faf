package io.gridmate.formats;

import static io.gridmate.formats.JsonLine.writeTable;
import static io.gridmate.formats.JsonLine.writeTags;
import static io.gridmate.formats.JsonLine.writeText;
import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonGenerator;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** Writes boards in forms that the readers take. No method flushes or closes a stream. */
public final class BoardWriter {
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
    public static void packLine(String name, Optional<String> source, Reading.Hunter hunter, OutputStream out)
            throws IOException {
        Board board = hunter.board();
        try (JsonGenerator json = JsonLine.open(out)) {
            begin(name, source, hunter.origin().tags(), json);
            if (!board.steps().equals(Steps.SIDE)) {
                json.writeStringField("steps", board.steps().toString());
            }
            writeCell("token", board.token(), json);
            writeCell("start", hunter.start(), json);
            writeTable("grid", board, board.withoutToken()::copyCells, json);
            if (board.walls().isPresent()) {
                writeTable("walls", board, board.walls().get()::copyCells, json);
            }
            end(json);
        }
    }

    public static void packLine(String name, Optional<String> source, Reading.Coins coins, OutputStream out)
            throws IOException {
        try (JsonGenerator json = JsonLine.open(out)) {
            begin(name, source, coins.origin().tags(), json);
            json.writeStringField("cells", coins.row().cells());
            end(json);
        }
    }

    private static void writeCell(String field, Optional<Cell> cell, JsonGenerator json) throws IOException {
        if (cell.isPresent()) {
            json.writeStringField(field, cell.get().row() + "," + cell.get().col());
        }
    }

    private static void begin(String name, Optional<String> source, Optional<String> tags, JsonGenerator json)
            throws IOException {
        json.writeStartObject();
        writeText("name", name, json);
        if (source.isPresent()) {
            writeText("source", source.get(), json);
        }
        writeTags(tags, json);
    }

    private static void end(JsonGenerator json) throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
