package io.gridmate.engine;

/** A place on a board. Rows and columns count from zero. */
public record Cell(int row, int col) {
    @Override
    public String toString() {
        return "(" + row + "," + col + ")";
    }
}
