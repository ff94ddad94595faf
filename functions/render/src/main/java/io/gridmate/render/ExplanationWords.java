package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Region;
import io.gridmate.engine.Regions;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Tilings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says why a side wins a hunter board, in sentences: first for the board, then for each connected region. */
record ExplanationWords(Explanation explanation, Strategy strategy, Board board, Flip flip) {
    private static final int MOST_CELLS_NAMED = 10;

    static String count(int number, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }

    String winner() {
        return strategy.playsFirst() ? "The first player wins" : "The second player wins";
    }

    /** The paragraphs. Of a board in several regions, only the largest {@code mostRegions} are described. */
    List<String> paragraphs(int mostRegions) {
        Regions regions = explanation.regions(mostRegions);
        List<String> text = new ArrayList<>();
        String winner = winner();
        if (regions.count() == 0) {
            return List.of(winner + ": there is no free cell, so the first player cannot move.");
        } else if (board.token().isPresent()) {
            text.add(winner + ": " + tokenReason(board.token().get()) + ".");
        } else if (regions.count() == 1) {
            text.add(winner + ": " + reason(regions.largest().get(0)) + ".");
        } else {
            text.add(winner + ": the free cells form " + count(regions.count(), "region", "separate regions")
                    + (strategy.playsFirst()
                            ? ", and " + count(explanation.uncovered(), "cell stays", "cells stay")
                                    + " uncovered in all."
                            : ", and each can be covered completely."));
        }
        if (explanation.uncovered() > 0 || board.token().isPresent()) {
            text.add("A cell is missable if some largest set of " + pairs() + " leaves it uncovered.");
        }
        if (regions.count() > 1 || board.token().isPresent()) {
            text.addAll(describe(regions));
        }
        if (flip.size() > 0) {
            text.add("Trapping " + cellsToTrap() + " would give the win to the "
                    + (strategy.playsFirst() ? "second" : "first") + " player.");
        }
        explanation
                .tilings()
                .filter(tilings -> strategy.matchingSize() > 0)
                .map(this::describe)
                .ifPresent(text::add);
        return text;
    }

    private String tokenReason(Cell token) {
        if (board.neighbours(token).isEmpty()) {
            return "the token at " + token + " cannot move";
        }
        return strategy.start()
                .map(start -> "the token at " + token + " can step to " + start + ", which is missable")
                .orElse("the token at " + token + " cannot step to a missable cell, so each move has a reply");
    }

    private List<String> describe(Regions regions) {
        List<String> lines = new ArrayList<>();
        for (Region region : regions.largest()) {
            lines.add("In the region of " + count(region.cells(), "cell", "cells") + " at " + region.first() + ", "
                    + reason(region) + ".");
        }
        int others = regions.count() - regions.largest().size();
        if (others > 0) {
            lines.add(count(others, "more region is", "more regions are")
                    + " not described; --regions N describes more.");
        }
        return lines;
    }

    /** Hall's condition where the steps change a cell's colour, and Tutte's, with its odd groups, where they do not. */
    private String reason(Region region) {
        if (region.uncovered() == 0) {
            return pairs() + " can cover all " + count(region.cells(), "cell", "cells");
        } else if (region.cells() == 1) {
            return "the one cell has no neighbour, so it stays uncovered";
        }
        String cells = "the " + count(region.missable(), "missable cell", "missable cells");
        String outcome = ", so " + count(region.uncovered(), "stays", "stay") + " uncovered";
        if (region.bottlenecks() == 0) {
            return cells + " cannot all be paired, since their number is odd" + outcome;
        }
        String groups = region.groups() == region.missable()
                ? " have only "
                : " form " + count(region.groups(), "group", "groups") + " of odd size with only ";
        return cells + groups + count(region.bottlenecks(), "neighbour", "neighbours") + " between them" + outcome;
    }

    private String pairs() {
        return board.steps().equals(Steps.SIDE) ? "dominoes" : "pairs";
    }

    private String cellsToTrap() {
        List<String> named =
                flip.cells().limit(MOST_CELLS_NAMED).map(Cell::toString).toList();
        if (!strategy.playsFirst() && board.token().isEmpty()) {
            return "any one free cell, such as " + named.get(0) + ",";
        }
        int others = flip.size() - named.size();
        if (others > 0) {
            return String.join(", ", named) + " and " + count(others, "more cell", "more cells");
        }
        int last = named.size() - 1;
        return last == 0 ? named.get(0) : String.join(", ", named.subList(0, last)) + " and " + named.get(last);
    }

    private String describe(Tilings tilings) {
        if (tilings.isUnique()) {
            return "There is only one way to lay " + count(strategy.matchingSize(), "domino", "dominoes") + ".";
        }
        String forced =
                tilings.forcedCount() == 0 ? "no domino is" : count(tilings.forcedCount(), "domino is", "of them are");
        return "There is more than one way to lay " + count(strategy.matchingSize(), "domino", "dominoes") + ", and "
                + forced + " the same in every way.";
    }
}
