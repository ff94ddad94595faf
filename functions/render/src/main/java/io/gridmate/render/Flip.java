package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The cells whose trapping gives the win to the other player. There are none if the first player cannot move. The
 * pages choose the same cells, in {@code explanation.js}.
 */
final class Flip {
    private final BitSet cells = new BitSet();
    private final int cols;

    Flip(Explanation explanation) {
        Board board = explanation.strategy().board();
        this.cols = board.cols();
        Stream<Cell> chosen = explanation.strategy().playsFirst() ? explanation.cellsToTrap() : forFirstPlayer(board);
        chosen.forEach(cell -> cells.set(cell.row() * cols + cell.col()));
    }

    /** One cell fewer leaves an odd number. A token needs a step to a dead end, so its narrowest step is closed off. */
    private static Stream<Cell> forFirstPlayer(Board board) {
        if (board.token().isEmpty()) {
            return Window.WHOLE.on(board).cells().filter(board::isFree).limit(1);
        }
        return board.neighbours(board.token().get()).stream()
                .map(board::neighbours)
                .min(Comparator.comparingInt(List::size))
                .stream()
                .flatMap(List::stream);
    }

    int size() {
        return cells.cardinality();
    }

    /** In reading order. */
    Stream<Cell> cells() {
        return cells.stream().mapToObj(cell -> new Cell(cell / cols, cell % cols));
    }

    boolean contains(Cell cell) {
        return cells.get(cell.row() * cols + cell.col());
    }
}
