package io.gridmate.formats;

import java.util.OptionalLong;

/**
 * Every code that a rejection or a warning can carry. Programs rely on them, so none is ever renamed or removed.
 * {@code --strict} turns a warning into a rejection with the same code.
 */
public enum ErrorCode {
    EMPTY,
    UNSUPPORTED_FORMAT,
    DAMAGED_ARCHIVE,
    DAMAGED_FILE,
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
    BAD_TOKEN,
    BAD_WALLS,
    AMBIGUOUS_HEADER,
    AMBIGUOUS_BLANK_LINE,
    AMBIGUOUS_SPACES,
    AMBIGUOUS_TITLE,
    AMBIGUOUS_GAME,
    AMBIGUOUS_SYMBOLS,
    WIDTH_FIRST_HEADER,
    LONG_HEADER,
    COLUMN_LABELS,
    ROW_LABELS,
    WALL_ART,
    IGNORED_FIELD,
    IGNORED_OPTION,
    CELL_LIMIT,
    HEAP_LIMIT,
    LINE_LIMIT,
    DEPTH_LIMIT,
    INFLATE_LIMIT,
    ENTRY_LIMIT;

    /** The code as records spell it, such as {@code ragged-row}. */
    public String code() {
        return EnumWords.word(this);
    }

    /** A problem with this code, whose cause lies on no line in particular. */
    public Problem problem(String cause) {
        return new Problem(code(), cause, OptionalLong.empty());
    }

    /** A problem with this code, at a line counted from 1. */
    public Problem at(long line, String cause) {
        return new Problem(code(), "line " + line + ": " + cause, OptionalLong.of(line));
    }
}
