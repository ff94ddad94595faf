package io.gridmate.pipeline.analysis;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Why work failed. Bad content is never one of these, since it becomes a rejection.
 * The message is for people, and names the file or object where one is known.
 */
public final class WorkFault extends IOException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** The request itself is wrong, such as one that would overwrite somebody else's file. */
        BAD_REQUEST,
        /** Throttling, a server error or a broken connection, after the SDK's own retries. */
        SERVICE,
        /** Another writer came first. That may be this one's own earlier try, whose reply was lost. */
        CONFLICT,
        /** The deadline has passed. */
        OUT_OF_TIME,
        /** No such object. */
        MISSING,
        /** The object must be restored before it can be read. */
        ARCHIVED,
        /** A right or a bucket is missing. */
        FORBIDDEN,
        /** Another run has claimed the output. */
        IN_USE,
        /** The output takes no more bytes, like a full disk or a closed pipe. */
        OUTPUT,
        OUT_OF_MEMORY,
        BUG;

        public WorkFault because(String message) {
            return new WorkFault(this, message, null);
        }

        public WorkFault because(String message, Throwable cause) {
            return new WorkFault(this, message, cause);
        }

        public boolean describes(Throwable fault) {
            return fault instanceof WorkFault known && known.kind == this;
        }
    }

    private final Kind kind;

    private WorkFault(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    /** An interrupt is not the fault of the file in hand, and is thrown on. */
    static WorkFault unexpected(Throwable thrown) {
        if (thrown instanceof CancellationException stopped) {
            throw stopped;
        } else if (thrown instanceof OutOfMemoryError) {
            return Kind.OUT_OF_MEMORY.because(
                    "out of memory (" + thrown.getMessage() + "); raise the heap, or use fewer threads", thrown);
        }
        StackTraceElement[] trace = thrown.getStackTrace();
        return Kind.BUG.because("internal error: " + thrown + (trace.length == 0 ? "" : " at " + trace[0]), thrown);
    }

    /** The fault of the file in hand, after which the others go on. It is thrown if the next would fare no better. */
    public static IOException ofOneFile(Throwable thrown) throws IOException {
        IOException fault = thrown instanceof IOException known ? known : unexpected(thrown);
        if (Kind.OUTPUT.describes(fault) || Kind.IN_USE.describes(fault) || Kind.OUT_OF_TIME.describes(fault)) {
            throw fault;
        }
        return fault;
    }

    /** Throws this fault unless it is of the kind that the caller can deal with. */
    public void throwUnless(Kind expected) throws WorkFault {
        if (kind != expected) {
            throw this;
        }
    }

    public Kind kind() {
        return kind;
    }

    /** Whether another try may get past it. Any other fault lasts until a person changes something. */
    public boolean isPassing() {
        return kind == Kind.SERVICE || kind == Kind.CONFLICT || kind == Kind.OUT_OF_TIME;
    }
}
