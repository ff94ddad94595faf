package io.gridmate.tools.dialogue;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Step;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import io.gridmate.formats.BoardWriter;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes a hunter board as the referee sends it. Any other rules come before the size, so that a program that knows
 * nothing of them stops at the first word instead of playing the wrong game.
 */
final class SentBoardWriter {
    private SentBoardWriter() {}

    static void write(Board board, OutputStream out) throws IOException {
        if (!board.steps().equals(Steps.SIDE)) {
            StringBuilder line =
                    new StringBuilder("steps " + board.steps().all().size());
            for (Step step : board.steps().all()) {
                line.append(' ').append(step.down()).append(' ').append(step.right());
            }
            println(line.toString(), out);
        }
        if (board.token().isPresent()) {
            Cell token = board.token().get();
            println("token " + token.row() + " " + token.col(), out);
        }
        if (board.walls().isPresent()) {
            Walls walls = board.walls().get();
            println("walls " + walls.rows(), out);
            for (int row = 0; row < walls.rows(); row++) {
                println(walls.row(row), out);
            }
        }
        BoardWriter.text(board, out);
    }

    private static void println(String line, OutputStream out) throws IOException {
        out.write((line + "\n").getBytes(US_ASCII));
    }
}
