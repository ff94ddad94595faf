package io.gridmate.formats.internal.record;

import io.gridmate.formats.internal.read.bytes.BlockStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A stream that ends at each line feed until it is told to go on, so that a broken line cannot swallow the next. */
public final class LineStream extends BlockStream {
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 14];
    private int position;
    private int limit;
    private boolean lineEnded = true;
    private long number;

    public LineStream(InputStream in) {
        this.in = in;
    }

    /** Skips what is left of this line. False if no line follows. */
    public boolean advance() throws IOException {
        if (!lineEnded) {
            transferTo(OutputStream.nullOutputStream());
        }
        lineEnded = false;
        number++;
        return fill();
    }

    /** The current line's number, from 1. */
    public long number() {
        return number;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (lineEnded || !fill()) {
            return -1;
        }
        int from = position;
        while (!lineEnded && position - from < length && position < limit) {
            lineEnded = buffer[position++] == '\n';
        }
        System.arraycopy(buffer, from, into, offset, position - from);
        return position - from;
    }

    private boolean fill() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, in.read(buffer));
        }
        return position < limit;
    }
}
