package io.gridmate.formats.internal.read;

/** How the cells of a text board sit in its lines. */
enum Layout {
    /** Blanks, quotes and separators stand around the cells and are none themselves. */
    TRIMMED,
    /** Each character is a cell, spaces too. */
    VERBATIM,
    /** Each field is a cell, and an empty one counts as a space. */
    SHEET
}
