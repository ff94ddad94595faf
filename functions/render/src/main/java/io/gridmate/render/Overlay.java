package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Explanation.Role;
import io.gridmate.engine.Step;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.render.Picture.KeyEntry;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a picture shows on top of a board's traps, walls and token: a strategy or an explanation.
 *
 * @param focus a cell that must be easy to find even when cells are tiny
 * @param highlight what the highlighted areas of an overview mean
 */
record Overlay(Board board, Layer pairs, List<Layer> marks, Optional<Cell> focus, Table table, String highlight) {
    /** Copies a table in which {@code #} is a trap, and {@code W} or {@code D} a cell that an overview highlights. */
    interface Table {
        void copy(int first, int count, byte[] into, int offset);
    }

    /** One kind of piece: the cells that it lies on, and how to paint it on one of them. */
    record Layer(KeyEntry key, Predicate<Cell> liesOn, BiConsumer<Pieces, Cell> painter) {
        static Layer of(String meaning, Consumer<Pieces> piece, Predicate<Cell> liesOn) {
            return new Layer(new KeyEntry(meaning, 1, piece), liesOn, (pieces, cell) -> piece.accept(pieces));
        }
    }

    static Overlay of(Strategy strategy) {
        Board board = strategy.board();
        Predicate<Cell> isStart = cell -> strategy.start().equals(Optional.of(cell));
        Predicate<Cell> alsoWins = isStart.negate().and(strategy::isWinningStart);
        Layer winning = Layer.of("winning start", Pieces::winningStart, alsoWins);
        return new Overlay(
                board,
                pairs(board.steps().equals(Steps.SIDE) ? "domino" : "partners", board, strategy::partner),
                List.of(winning, Layer.of("start", Pieces::start, isStart)),
                strategy.start(),
                strategy::copyWinningStarts,
                "area with winning starts");
    }

    static Overlay of(Explanation explanation, Predicate<Cell> toTrap) {
        Board board = explanation.strategy().board();
        return new Overlay(
                board,
                pairs("forced", board, cell -> explanation.tilings().flatMap(tilings -> tilings.forcedPartner(cell))),
                List.of(
                        Layer.of("missable", Pieces::disc, cell -> explanation.role(cell) == Role.MISSABLE),
                        Layer.of("bottleneck", Pieces::bottleneck, cell -> explanation.role(cell) == Role.BOTTLENECK),
                        Layer.of("cell to trap", Pieces::cross, toTrap)),
                Optional.empty(),
                explanation::copyRegions,
                "area with missable cells");
    }

    /** Pairs are dominoes under side steps, and otherwise lines. */
    private static Layer pairs(String meaning, Board board, Function<Cell, Optional<Cell>> partners) {
        BiConsumer<Pieces, Step> link = board.steps().equals(Steps.SIDE) ? Pieces::domino : Pieces::line;
        KeyEntry key = new KeyEntry(meaning, 2, pieces -> link.accept(pieces, new Step(0, 1)));
        return new Layer(key, cell -> partners.apply(cell).isPresent(), (pieces, cell) -> {
            Cell partner = partners.apply(cell).orElseThrow();
            link.accept(pieces, new Step(partner.row() - cell.row(), partner.col() - cell.col()));
        });
    }
}
