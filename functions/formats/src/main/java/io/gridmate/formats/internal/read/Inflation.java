package io.gridmate.formats.internal.read;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Inflates one deflate stream after another, taking from the input exactly the bytes that belong to each. */
final class Inflation implements AutoCloseable {
    private final Bytes input;
    private final Inflater inflater = new Inflater(true);
    private boolean broken;

    Inflation(Bytes input) {
        this.input = input;
    }

    void restart() {
        inflater.reset();
        broken = false;
    }

    /** As {@link Source#read}, taking at most {@code mostInput} bytes. The exception's message is for users. */
    int read(byte[] into, int offset, int length, long mostInput) throws DataFormatException {
        if (broken) {
            throw new DataFormatException("is damaged: it cannot be inflated");
        } else if (inflater.finished()) {
            return Bytes.END;
        }
        boolean starved = mostInput == 0 || !input.request(1);
        ByteBuffer window = input.window();
        window.limit(window.position() + (int) Math.min(window.remaining(), mostInput));
        int before = window.position();
        ByteBuffer output = ByteBuffer.wrap(into, offset, length);
        inflater.setInput(window);
        try {
            inflater.inflate(output);
        } catch (DataFormatException damage) {
            // The bytes inflated before the damage go out first.
            broken = true;
        }
        input.skip(window.position() - before);
        int count = output.position() - offset;
        if (starved && count == 0 && !inflater.finished()) {
            throw new DataFormatException("is cut short");
        }
        return count;
    }

    @Override
    public void close() {
        inflater.end();
    }
}
