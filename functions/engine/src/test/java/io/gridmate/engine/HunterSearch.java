package io.gridmate.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The hunter game by plain search, straight from its rules, for boards of up to 32 cells. It knows no matching. */
final class HunterSearch {
    private final Board board;
    private final Map<Long, Boolean> winsAfterMove = new HashMap<>();

    HunterSearch(Board board) {
        this.board = board;
    }

    List<Cell> legalMoves(List<Cell> played) {
        List<Cell> legal = new ArrayList<>();
        for (int row = 0; row < board.rows(); row++) {
            for (int col = 0; col < board.cols(); col++) {
                Cell cell = new Cell(row, col);
                boolean inReach = played.isEmpty() || distance(cell, played.get(played.size() - 1)) == 1;
                if (inReach && board.isFree(cell) && !played.contains(cell)) {
                    legal.add(cell);
                }
            }
        }
        return legal;
    }

    List<Cell> winningMoves(List<Cell> played) {
        return legalMoves(played).stream()
                .filter(move -> wins(followedBy(played, move)))
                .toList();
    }

    /** Whether the player who moved last wins. */
    private boolean wins(List<Cell> played) {
        long position = (long) board.indexOf(played.get(played.size() - 1)) << 32;
        for (Cell cell : played) {
            position |= 1L << board.indexOf(cell);
        }
        Boolean known = winsAfterMove.get(position);
        if (known == null) {
            known = legalMoves(played).stream().noneMatch(move -> wins(followedBy(played, move)));
            winsAfterMove.put(position, known);
        }
        return known;
    }

    static <M> List<M> followedBy(List<M> played, M move) {
        List<M> longer = new ArrayList<>(played);
        longer.add(move);
        return longer;
    }

    static int distance(Cell one, Cell other) {
        return Math.abs(one.row() - other.row()) + Math.abs(one.col() - other.col());
    }
}
