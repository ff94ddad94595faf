package io.gridmate.render;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Paint;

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
    static final Paint HATCHED = new GradientPaint(0, 0, WINNING, 2, 2, new Color(0xfde5ac), true);
    static final Color LINE = new Color(0x3f7fc1);
    static final Color BOTTLENECK = new Color(0x1f5fa8);
    static final Color START = new Color(0xc92a45);

    private Palette() {}
}
