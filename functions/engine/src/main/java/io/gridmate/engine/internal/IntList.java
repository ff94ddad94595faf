package io.gridmate.engine.internal;

import java.util.Arrays;

/** A growing list of ints. */
public final class IntList {
    private int[] values = new int[64];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void add(int value) {
        addIf(value, 1);
    }

    /** Adds the value if {@code wanted} is 1 and not if it is 0, without a branch that would be hard to predict. */
    public void addIf(int value, int wanted) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size] = value;
        size += wanted;
    }

    int removeLast() {
        return values[--size];
    }

    public void clear() {
        size = 0;
    }
}
