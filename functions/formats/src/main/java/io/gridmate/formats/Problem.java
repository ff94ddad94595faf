package io.gridmate.formats;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Why a board was rejected.
 *
 * @param code an {@link ErrorCode} as records spell it, which stays the same from release to release
 * @param message the cause in words, which may change
 * @param line the line of the file, from 1, where the cause has one
 * @param suggestions sets of options, by their {@link Option#key()}, each of which reads the board
 */
public record Problem(String code, String message, OptionalLong line, List<Map<String, String>> suggestions) {
    public Problem {
        suggestions = List.copyOf(suggestions);
    }

    /** A problem that no option would mend. */
    public Problem(String code, String message, OptionalLong line) {
        this(code, message, line, List.of());
    }
}
