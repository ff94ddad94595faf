package io.gridmate.pipeline.run;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** An output whose faults are unchecked, so that none is blamed on the input that happens to be open. */
public class UncheckedOutput extends OutputStream {
    /** A write that failed. */
    public static final class Fault extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        public Fault(IOException cause) {
            super(cause);
        }
    }

    private final OutputStream out;

    public UncheckedOutput(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException fault) {
            throw new Fault(fault);
        }
    }

    @Override
    public void flush() {
        try {
            out.flush();
        } catch (IOException fault) {
            throw new Fault(fault);
        }
    }
}
