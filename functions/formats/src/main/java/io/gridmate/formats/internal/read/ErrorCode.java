package io.gridmate.formats.internal.read;

import io.gridmate.formats.internal.record.Problem;
import java.util.Locale;

/**
 * Every code that a rejection or a warning can carry. Programs rely on them, so none is ever renamed or removed.
 * {@code --strict} turns a warning into a rejection with the same code.
 */
public enum ErrorCode {
    EMPTY,
    UNSUPPORTED_FORMAT,
    DAMAGED_ARCHIVE,
    BAD_JSON,
    BAD_SHAPE,
    BAD_HEADER,
    BAD_OPTION,
    UNKNOWN_SYMBOL,
    EMPTY_CELL,
    RAGGED_ROW,
    SHORT_ROW,
    TOO_FEW_ROWS,
    TOO_MANY_ROWS,
    WRONG_COUNT,
    WRONG_GAME,
    LOSING_START,
    ILLEGAL_MOVE,
    TOO_LARGE,
    AMBIGUOUS_HEADER,
    AMBIGUOUS_BLANK_LINE,
    AMBIGUOUS_SPACES,
    AMBIGUOUS_TITLE,
    AMBIGUOUS_GAME,
    WIDTH_FIRST_HEADER,
    COLUMN_LABELS,
    CELL_LIMIT,
    HEAP_LIMIT,
    LINE_LIMIT,
    DEPTH_LIMIT,
    INFLATE_LIMIT,
    ENTRY_LIMIT;

    /** The code as records spell it, such as {@code ragged-row}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Problem problem(String cause) {
        return Problem.of(code(), cause);
    }

    Problem at(long line, String cause) {
        return Problem.atLine(code(), line, cause);
    }
}
