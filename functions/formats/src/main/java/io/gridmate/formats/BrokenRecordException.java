package io.gridmate.formats;

import java.io.IOException;

/** A line of a result file that breaks a rule of the format or of the game. The message names the line and the rule. */
public final class BrokenRecordException extends IOException {
    private static final long serialVersionUID = 1;

    public BrokenRecordException(String message) {
        super(message);
    }
}
