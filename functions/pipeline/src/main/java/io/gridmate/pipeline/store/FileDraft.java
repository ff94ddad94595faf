package io.gridmate.pipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.io.GuardedOutput;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import org.apache.commons.io.function.IOConsumer;

/** Writes to a temporary file, which a rename puts in place whole. */
final class FileDraft implements Draft {
    private static final int BUFFER = 1 << 13;

    /** The most that the usual file systems allow. */
    private static final int NAME_BYTES = 255;

    private final Path temporary;
    private final Path target;
    private final IfPresent ifPresent;
    private final IOConsumer<Long> finish;
    private final Checksum checksum = new CRC32C();
    private final OutputStream file;
    private final OutputStream out;
    private boolean committed;

    /** @param finish the last step before the rename, which is given the CRC-32C of the bytes */
    FileDraft(Path temporary, Path target, IfPresent ifPresent, IOConsumer<Long> finish) throws IOException {
        this.temporary = temporary;
        this.target = target;
        this.ifPresent = ifPresent;
        this.finish = finish;
        try {
            this.file = new GuardedOutput(new FileOutputStream(temporary.toFile()), target.toString());
        } catch (IOException fault) {
            throw WorkFault.Kind.OUTPUT.because(target + ": " + reason(fault), fault);
        }
        this.out = new BufferedOutputStream(new CheckedOutputStream(file, checksum), BUFFER);
    }

    static Draft of(Path file, IfPresent ifPresent) throws IOException {
        Path folder = file.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(file + ": not a plain file");
        }
        Path target = Files.isSymbolicLink(file) ? file.toRealPath() : file;
        String name = Store.OWN_FOLDER + "-" + ProcessHandle.current().pid() + "-" + System.nanoTime();
        return ExitCleanup.draft(target.resolveSibling(name), target, ifPresent);
    }

    @Override
    public OutputStream out() {
        return out;
    }

    @Override
    public void commit() throws IOException {
        out.flush();
        file.close();
        finish.accept(checksum.getValue());
        try {
            if (ifPresent == IfPresent.REPLACE) {
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                moveIfAbsent();
            }
        } catch (FileAlreadyExistsException fault) {
            throw Draft.taken(target.toString());
        } catch (FileSystemException fault) {
            int nameBytes = String.valueOf(target.getFileName()).getBytes(UTF_8).length;
            String advice = nameBytes <= NAME_BYTES
                    ? ""
                    : "; this name has " + nameBytes + " bytes, and a file system allows " + NAME_BYTES
                            + ": shorten the input's name, or put the input in a pack";
            throw new IOException(target + ": " + reason(fault) + advice, fault);
        }
        committed = true;
    }

    /** The system's words without the path, which is a temporary file's and would only puzzle. */
    private static String reason(IOException fault) {
        return fault instanceof FileSystemException refusal
                ? Objects.requireNonNullElse(refusal.getReason(), "cannot be written")
                : String.valueOf(fault.getMessage()).replaceFirst("(?s).*\\((.*)\\)$", "$1");
    }

    /** A rename replaces what it finds, while a link refuses to. Without links, looking first is the best there is. */
    private void moveIfAbsent() throws IOException {
        try {
            Files.createLink(target, temporary);
        } catch (FileSystemException | UnsupportedOperationException takenOrWithoutLinks) {
            Files.move(temporary, target);
        }
        Files.deleteIfExists(temporary);
    }

    @Override
    public void close() throws IOException {
        if (!committed) {
            try (file) {
                Files.deleteIfExists(temporary);
            }
        }
    }
}
