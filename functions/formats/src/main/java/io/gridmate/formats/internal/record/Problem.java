package io.gridmate.formats.internal.record;

import java.util.OptionalLong;

/** Why a board was rejected. The code is part of the contract; the wording is not. */
public record Problem(String code, String message, OptionalLong line) {
    public static Problem of(String code, String cause) {
        return new Problem(code, cause, OptionalLong.empty());
    }

    public static Problem atLine(String code, long line, String cause) {
        return new Problem(code, "line " + line + ": " + cause, OptionalLong.of(line));
    }
}
