package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;

/** Ends the reading of one board. The file goes on with the next. */
final class BadBoard extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    BadBoard(ErrorCode code, long line, String cause) {
        super(cause, null, false, false);
        this.problem = code.at(line, cause);
    }

    Problem problem() {
        return problem;
    }
}
