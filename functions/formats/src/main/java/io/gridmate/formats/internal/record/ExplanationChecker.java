package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;
import static io.gridmate.formats.internal.record.StoredGraph.NONE;

import io.gridmate.engine.Steps;
import io.gridmate.formats.Summary;
import java.util.BitSet;
import java.util.List;

/** Works out every field of an explanation from a confirmed maximum matching, and compares. Linear time. */
final class ExplanationChecker {
    // For the side steps in reading order: up, left, right and down.

    private static final int[] DIGIT_VALUES = {1, 8, 2, 4};
    private static final String ARROWS = "^<>v";

    private final StoredGraph graph;
    private final BitSet missable;
    private final BitSet covered;

    private ExplanationChecker(StoredGraph graph, BitSet missable) {
        this.graph = graph;
        this.missable = missable;
        this.covered = new BitSet(graph.cells);
        for (int cell = 0; cell < graph.cells; cell++) {
            if (!graph.isTrap(cell) && !missable.get(cell) && !touchesMissable(cell)) {
                covered.set(cell);
            }
        }
    }

    static void confirm(Summary.Hunter claims, StoredGraph graph, BitSet missable, RecordFields explanation)
            throws BrokenRule {
        ExplanationChecker checker = new ExplanationChecker(graph, missable);
        graph.compare(explanation, "regions", cell -> missable.get(cell) ? 'D' : checker.covered.get(cell) ? 'C' : 'A');
        HunterChecker.requireCount(
                "uncovered", explanation.smallNumber("uncovered"), claims.freeCells() - 2 * claims.matchingSize());
        if (claims.rules().steps().equals(Steps.SIDE)) {
            checker.checkTilings(explanation);
            return;
        }
        for (String field : List.of("forced", "possible", "unique")) {
            require(explanation.isNull(field), field + " should be null, since the steps are not side");
        }
    }

    private boolean touchesMissable(int cell) {
        for (int step = 0; step < graph.steps.size(); step++) {
            int near = graph.neighbour(cell, step);
            if (near != NONE && missable.get(near)) {
                return true;
            }
        }
        return false;
    }

    private void checkTilings(RecordFields explanation) throws BrokenRule {
        DominoComponents components = new DominoComponents(graph, covered);
        graph.compare(explanation, "possible", cell -> Character.forDigit(possibleSides(cell, components), 16));
        StoredTable possible = graph.table(explanation, "possible");
        graph.compare(
                explanation,
                "forced",
                cell -> isForced(cell, possible) ? ARROWS.charAt(graph.stepToPartner(cell)) : '.');
        boolean unique = true;
        for (int cell = 0; cell < graph.cells && unique; cell++) {
            unique = graph.stepToPartner(cell) == NONE || isForced(cell, possible);
        }
        require(explanation.flag("unique") == unique, "unique should be " + unique);
    }

    /**
     * A matching that leaves a cell out can give it any neighbour instead of that neighbour's partner. A bottleneck is only
     * ever paired with a missable cell. Two covered cells can be paired if an alternating cycle passes through both.
     */
    private int possibleSides(int cell, DominoComponents components) {
        int sides = 0;
        for (int step = 0; step < DIGIT_VALUES.length; step++) {
            int near = graph.neighbour(cell, step);
            if (near != NONE && (missable.get(cell) || missable.get(near) || components.areTogether(cell, near))) {
                sides += DIGIT_VALUES[step];
            }
        }
        return sides;
    }

    /** Whether the cell is never left out, and has only one possible partner. */
    private boolean isForced(int cell, StoredTable possible) {
        return !missable.get(cell) && "1248".indexOf(possible.at(cell)) >= 0;
    }
}
