package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import io.gridmate.engine.Span;
import io.gridmate.formats.Summary;
import java.util.Optional;

/** Confirms a row-and-coins record, with none of the solver's code. */
public final class CoinsChecker {
    private CoinsChecker() {}

    public static Summary confirm(Summary.Coins claims) throws BrokenRule {
        String cells = claims.cells();
        require(cells.length() >= 2, "cells has fewer than two cells");
        require(cells.chars().allMatch(cell -> cell == 'A' || cell == 'B'), "cells holds a symbol other than A and B");
        boolean endsInA = cells.startsWith("A") || cells.endsWith("A");
        require(claims.opening().isPresent() == endsInA, "winner is wrong: Alice wins exactly when an end cell is A");
        int from = cells.startsWith("A") ? 1 : 0;
        Span expected = new Span(from, from + cells.length() - 2);
        require(
                !endsInA || claims.opening().equals(Optional.of(expected)),
                "opening should be from " + expected.from() + " to " + expected.to());
        return claims;
    }
}
