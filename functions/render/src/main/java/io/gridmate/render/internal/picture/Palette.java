package io.gridmate.render.internal.picture;

import java.awt.Color;

/** The pictures' colours. Blue against amber stays distinct under the common kinds of colour blindness. */
final class Palette {
    static final Color PAPER = new Color(0xfbfaf7);
    static final Color FLOOR = new Color(0xeeebe3);
    static final Color INK = new Color(0x1d2433);
    static final Color SOFT_INK = new Color(0x566074);
    static final Color TRAP = new Color(0x273043);
    static final Color ACROSS = new Color(0x9cc3e8);
    static final Color DOWN = new Color(0x6fa3d8);
    static final Color WINNING = new Color(0xffc53d);
    static final Color HATCH = new Color(0xfde5ac);
    static final Color LINE = new Color(0x3f7fc1);
    static final Color BOTTLENECK = new Color(0x1f5fa8);
    static final Color START = new Color(0xc92a45);

    private Palette() {}

    /** The colour that lies this share of the way from one to the other, both as packed RGB. */
    static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int one = (from >> shift) & 0xff;
            int other = (to >> shift) & 0xff;
            mixed |= (int) Math.round(one + (other - one) * share) << shift;
        }
        return mixed;
    }
}
