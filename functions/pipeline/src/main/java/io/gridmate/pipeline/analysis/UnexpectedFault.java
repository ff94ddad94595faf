package io.gridmate.pipeline.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;

/** A bug or a lack of memory, met in the work on one file. It fails that file, and the others go on. */
public final class UnexpectedFault extends IOException {
    private static final long serialVersionUID = 1;

    private UnexpectedFault(String message, Throwable cause) {
        super(message, cause);
    }

    /** Blames the file in hand. A fault of the output, or an interrupt, is not its fault and is thrown on. */
    public static UnexpectedFault of(Throwable fault) {
        if (fault instanceof UncheckedIOException || fault instanceof CancellationException) {
            throw (RuntimeException) fault;
        }
        if (fault instanceof OutOfMemoryError) {
            return new UnexpectedFault(
                    "out of memory (" + fault.getMessage() + "); raise the heap, or use fewer threads", fault);
        }
        StackTraceElement[] trace = fault.getStackTrace();
        return new UnexpectedFault("internal error: " + fault + (trace.length == 0 ? "" : " at " + trace[0]), fault);
    }

    public boolean isOutOfMemory() {
        return getCause() instanceof OutOfMemoryError;
    }
}
