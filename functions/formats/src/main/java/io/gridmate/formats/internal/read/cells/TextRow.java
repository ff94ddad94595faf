package io.gridmate.formats.internal.read.cells;

/** The text of one row of a board, and the line of the file that it stands on. */
public record TextRow(long line, String text) {
    public TextRow with(String newText) {
        return new TextRow(line, newText);
    }
}
