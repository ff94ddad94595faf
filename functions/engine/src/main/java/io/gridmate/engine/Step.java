package io.gridmate.engine;

/** A move of the token by so many rows down and columns right. Either number may be negative. */
public record Step(int down, int right) {
    /** The step that undoes this one. */
    public Step reversed() {
        return new Step(-down, -right);
    }

    @Override
    public String toString() {
        return down + "," + right;
    }
}
