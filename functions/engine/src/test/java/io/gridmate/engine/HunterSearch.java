package io.gridmate.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The hunter game by plain search, straight from its rules, for boards of up to 32 cells. It knows no matching. */
final class HunterSearch {
    private final Board board;
    private final Map<Long, Boolean> winsAfterMove = new HashMap<>();

    HunterSearch(Board board) {
        this.board = board;
    }

    List<Cell> legalMoves(List<Cell> played) {
        Optional<Cell> token = played.isEmpty() ? board.token() : Optional.of(played.get(played.size() - 1));
        return token.map(from -> RuleSet.reach(board, from).stream())
                .orElseGet(() -> board.cellsOf(board.freeBits()))
                .filter(cell -> !played.contains(cell))
                .toList();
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

    /** For each subset of a board's cells, those that win when moved to: no neighbour wins on what is then left. */
    static int[] winningStartsOfEverySubset(Board empty) {
        int[] around = neighbourMasks(empty);
        int[] wins = new int[1 << around.length];
        for (int free = 0; free < wins.length; free++) {
            for (int rest = free; rest != 0; rest &= rest - 1) {
                int cell = Integer.lowestOneBit(rest);
                wins[free] |= (wins[free ^ cell] & around[Integer.numberOfTrailingZeros(cell)]) == 0 ? cell : 0;
            }
        }
        return wins;
    }

    static int[] neighbourMasks(Board board) {
        return IntStream.range(0, board.rows() * board.cols())
                .map(cell -> maskOf(board, RuleSet.reach(board, board.cellAt(cell))))
                .toArray();
    }

    static int maskOf(Board board, List<Cell> cells) {
        return cells.stream().mapToInt(cell -> 1 << board.indexOf(cell)).sum();
    }

    static <M> List<M> followedBy(List<M> played, M move) {
        List<M> longer = new ArrayList<>(played);
        longer.add(move);
        return longer;
    }
}
