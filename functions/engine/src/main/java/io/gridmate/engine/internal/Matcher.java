package io.gridmate.engine.internal;

import java.util.Arrays;

/** Maximum matching by push-relabel, on a flat grid with a border of traps and an odd stride. */
public final class Matcher {
    private static final int TRAP = -2;

    private Matcher() {}

    public static Dominoes match(int rows, int cols, long[] free) {
        int stride = (cols + 1) | 1;
        int size = (rows + 2) * stride;
        int[] steps = {-stride, -1, 1, stride};
        int[] mate = new int[size];
        Arrays.fill(mate, TRAP);
        IntQueue active = new IntQueue();
        for (int cell = Bits.next(free, 0); cell >= 0; cell = Bits.next(free, cell + 1)) {
            int at = (cell / cols + 1) * stride + cell % cols;
            mate[at] = Dominoes.NONE;
            if (at % 2 == 0) {
                active.add(at);
            }
        }
        int[] label = new int[size];
        for (int pushes = 0; !active.isEmpty(); pushes++) {
            if (pushes % (size / 4 + 1) == 0) {
                relabel(mate, steps, label);
            }
            int at = active.remove();
            int best = at + steps[0];
            for (int step : steps) {
                best = label[at + step] < label[best] ? at + step : best;
            }
            if (label[best] < size) {
                if (mate[best] >= 0) {
                    mate[mate[best]] = Dominoes.NONE;
                    active.add(mate[best]);
                }
                mate[best] = at;
                mate[at] = best;
                label[best]++;
            }
        }
        Dominoes dominoes = new Dominoes(rows, cols);
        for (int at = 0; at < size; at++) {
            if (mate[at] > at) {
                int cell = (at / stride - 1) * cols + at % stride;
                dominoes.place(cell, cell + (mate[at] == at + 1 ? 1 : cols));
            }
        }
        return dominoes;
    }

    private static void relabel(int[] mate, int[] steps, int[] label) {
        Arrays.fill(label, label.length);
        IntQueue pending = new IntQueue();
        for (int at = 1; at < mate.length; at += 2) {
            if (mate[at] == Dominoes.NONE) {
                label[at] = 0;
                pending.add(at);
            }
        }
        while (!pending.isEmpty()) {
            int at = pending.remove();
            for (int step : steps) {
                int next = mate[at + step];
                if (next >= 0 && label[next] == label.length) {
                    label[next] = label[at] + 1;
                    pending.add(next);
                }
            }
        }
    }
}
