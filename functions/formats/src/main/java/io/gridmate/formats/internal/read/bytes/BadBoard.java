package io.gridmate.formats.internal.read.bytes;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;

/** Ends the reading of one board. The file goes on with the next. */
public final class BadBoard extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    public BadBoard(ErrorCode code, long line, String cause) {
        super(cause, null, false, false);
        this.problem = code.at(line, cause);
    }

    public Problem problem() {
        return problem;
    }
}
