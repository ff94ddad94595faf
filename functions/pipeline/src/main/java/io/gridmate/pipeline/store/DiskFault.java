package io.gridmate.pipeline.store;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Objects;

/** The disk refused bytes, as a full one does. The next file would fare no better, so this ends a run. */
public final class DiskFault extends IOException {
    private static final long serialVersionUID = 1;

    public DiskFault(String location, IOException cause) {
        super(location + ": " + reason(cause), cause);
    }

    /** The system's words without the path, which is a temporary file's and would only puzzle. */
    static String reason(IOException fault) {
        String message = String.valueOf(fault.getMessage());
        if (fault instanceof FileSystemException refusal) {
            return Objects.requireNonNullElse(refusal.getReason(), "cannot be written");
        }
        boolean inBrackets = fault instanceof FileNotFoundException && message.endsWith(")");
        return inBrackets ? message.substring(message.lastIndexOf('(') + 1, message.length() - 1) : message;
    }
}
