package io.gridmate.formats.internal.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.gridmate.engine.Board;
import java.io.IOException;
import java.io.OutputStream;

/** Gathers short pieces of text and the tables of a board on their way to a stream. */
public final class AsciiBuffer {
    private static final int MOST_BYTES = 1 << 13;
    private static final int LONGEST_NUMBER = 20;

    /** Copies one ASCII symbol for each of so many cells. */
    public interface CellText {
        void copy(int first, int count, byte[] into, int offset);
    }

    private final OutputStream out;
    private final byte[] bytes;
    private int used;

    /** It holds about so many bytes, unless that is more than a stream needs at once. */
    public AsciiBuffer(OutputStream out, long expected) {
        this.out = out;
        this.bytes = new byte[(int) Math.min(expected, MOST_BYTES) + LONGEST_NUMBER];
    }

    public AsciiBuffer add(char symbol) throws IOException {
        makeRoom(1);
        bytes[used++] = (byte) symbol;
        return this;
    }

    @SuppressWarnings("deprecation") // That method drops each character's high byte, which ASCII does not have.
    public AsciiBuffer add(String ascii) throws IOException {
        if (!makeRoom(ascii.length())) {
            return add(ascii.getBytes(US_ASCII), 0, ascii.length());
        }
        ascii.getBytes(0, ascii.length(), bytes, used);
        used += ascii.length();
        return this;
    }

    public AsciiBuffer add(long number) throws IOException {
        makeRoom(LONGEST_NUMBER);
        used = NumberOutput.outputLong(number, bytes, used);
        return this;
    }

    public AsciiBuffer add(byte[] piece, int offset, int length) throws IOException {
        if (makeRoom(length)) {
            System.arraycopy(piece, offset, bytes, used, length);
            used += length;
        } else {
            out.write(piece, offset, length);
        }
        return this;
    }

    /** A symbol for each cell of the board, with a short text between each two rows. */
    public AsciiBuffer addRows(Board board, CellText table, String between) throws IOException {
        int cols = board.cols();
        int line = cols + between.length();
        for (int row = 0; row < board.rows(); ) {
            if (!makeRoom(line)) {
                add(row > 0 ? between : "").addCells(table, row++ * cols, cols);
                continue;
            }
            // Short rows are spelled in one run, a little further on, and then moved apart.
            int count = Math.min(board.rows() - row, (bytes.length - used) / line);
            int from = used + count * between.length();
            table.copy(row * cols, count * cols, bytes, from);
            for (int end = row + count; row < end; row++, from += cols) {
                for (int at = 0; row > 0 && at < between.length(); at++) {
                    bytes[used++] = (byte) between.charAt(at);
                }
                System.arraycopy(bytes, from, bytes, used, cols);
                used += cols;
            }
        }
        return this;
    }

    private void addCells(CellText table, int first, int cells) throws IOException {
        for (int done = 0; done < cells; done += bytes.length) {
            int count = Math.min(bytes.length, cells - done);
            makeRoom(count);
            table.copy(first + done, count, bytes, used);
            used += count;
        }
    }

    /** Hands what it holds to the stream, without flushing that. */
    public void drain() throws IOException {
        out.write(bytes, 0, used);
        used = 0;
    }

    private boolean makeRoom(int length) throws IOException {
        if (length > bytes.length - used) {
            drain();
        }
        return length <= bytes.length;
    }
}
