package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Steps;
import io.gridmate.tools.generate.Family;
import java.math.BigDecimal;
import java.util.List;
import java.util.SplittableRandom;

/** A kind of board that can be drawn at any size. */
record Kind(String name, Drawing drawing) {
    static final List<Kind> USUAL = List.of(
            random(1), random(5), random(10), random(20), random(35), of(Family.FAR_APART), of(Family.SERPENTINE));

    interface Drawing {
        /** A board of about {@code side} squared cells. */
        Board board(int side, SplittableRandom random);
    }

    static Kind random(double percent) {
        return new Kind(
                BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString() + "% traps",
                (side, random) -> Family.RANDOM.board(side, side, percent / 100, random.nextLong()));
    }

    static Kind of(Family family) {
        return new Kind(family.label(), (side, random) -> family.board(side, side, 0, random.nextLong()));
    }

    static Kind of(HardShape shape) {
        return new Kind(shape.label(), shape::board);
    }

    Kind under(String steps) {
        return new Kind(
                "`" + steps + "`, " + name,
                (side, random) -> drawing.board(side, random).withSteps(Steps.parse(steps)));
    }

    /** One corridor leaves a matcher nothing to do, so it would flatter or spoil a mean for no reason. */
    boolean countsInMean() {
        return !name.equals(Family.SERPENTINE.label());
    }
}
