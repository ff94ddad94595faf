package io.gridmate.pipeline.internal.store;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Writes to a temporary file, which a rename puts in place whole. */
public final class FileDraft implements Draft {
    private static final int BUFFER = 1 << 13;

    /** The last step before the rename. */
    public interface Finish {
        void prepare(Path written) throws IOException;
    }

    private final Path temporary;
    private final Path target;
    private final Finish finish;
    private final OutputStream file;
    private final OutputStream out;
    private boolean committed;

    FileDraft(Path temporary, Path target, Finish finish) throws IOException {
        this.temporary = temporary;
        this.target = target;
        this.finish = finish;
        try {
            this.file = new FileOutputStream(temporary.toFile());
        } catch (IOException fault) {
            throw new DiskFault(target.toString(), fault);
        }
        this.out = new BufferedOutputStream(new NamingFaults(), BUFFER);
    }

    /** A draft of any one file, kept beside it meanwhile. */
    public static Draft of(Path target) throws IOException {
        String name = FolderStore.OWN_FOLDER + "-" + ProcessHandle.current().pid() + "-" + System.nanoTime();
        return new FileDraft(target.resolveSibling(name), target, written -> {});
    }

    @Override
    public OutputStream out() {
        return out;
    }

    @Override
    public void commit() throws IOException {
        out.flush();
        file.close();
        finish.prepare(temporary);
        try {
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException fault) {
            throw new IOException(
                    target + ": " + Objects.requireNonNullElse(fault.getReason(), "cannot be written"), fault);
        }
        committed = true;
    }

    @Override
    public void close() throws IOException {
        if (!committed) {
            try (file) {
                Files.deleteIfExists(temporary);
            }
        }
    }

    private final class NamingFaults extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                file.write(bytes, offset, length);
            } catch (IOException fault) {
                throw new DiskFault(target.toString(), fault);
            }
        }
    }
}
