package io.gridmate.engine;

import io.gridmate.engine.internal.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A hunter game, finished or not, with every move judged. Immutable. */
public final class Review {
    /** What a move did for its player. */
    public enum Verdict {
        /** It kept the win. */
        WINNING,
        /** It turned a won position into a lost one. */
        MISTAKE,
        /** The position was lost whatever was played. */
        LOSING
    }

    /**
     * One move, judged.
     *
     * @param better for a mistake, every move that would have kept the win; otherwise empty
     */
    public record Move(Player player, Cell cell, Verdict verdict, List<Cell> better) {
        public Move {
            better = CellList.copyOf(better);
        }
    }

    private final List<Move> moves;
    private final Player toMove;
    private final Player winner;
    private final boolean over;
    private final List<Cell> winningMoves;

    private Review(List<Move> moves, HunterGame game) {
        this.moves = List.copyOf(moves);
        this.toMove = game.toMove();
        this.winner = game.winner();
        this.over = game.isOver();
        this.winningMoves = game.winningMoves();
    }

    /**
     * Judges the moves, of which the first places the token unless the board has one. Solves the board once, then
     * mends the matching move by move.
     *
     * @throws IllegalMoveException at the first move that the rules forbid
     */
    public static Review of(Board board, List<Cell> moves) {
        return of(Hunter.solve(board), moves);
    }

    /** Likewise on a board that is solved already. Every strategy for a board gives the same review. */
    public static Review of(Strategy strategy, List<Cell> moves) {
        HunterGame game = new HunterGame(strategy);
        List<Move> judged = new ArrayList<>();
        for (Cell move : moves) {
            Cancellation.check();
            judged.add(judge(game, move));
            game.play(move);
        }
        return new Review(judged, game);
    }

    private static Move judge(HunterGame game, Cell move) {
        game.requireLegal(move);
        Player player = game.toMove();
        if (game.winner() != player) {
            return new Move(player, move, Verdict.LOSING, List.of());
        }
        return game.wins(move)
                ? new Move(player, move, Verdict.WINNING, List.of())
                : new Move(player, move, Verdict.MISTAKE, game.winningMoves());
    }

    public List<Move> moves() {
        return moves;
    }

    /** The indexes, from zero, of the moves that turned a won position into a lost one. */
    public List<Integer> mistakes() {
        return IntStream.range(0, moves.size())
                .filter(index -> moves.get(index).verdict() == Verdict.MISTAKE)
                .boxed()
                .toList();
    }

    public Player toMove() {
        return toMove;
    }

    /** Who wins under best play after the last move. */
    public Player winner() {
        return winner;
    }

    /** Whether the player to move has no move left. */
    public boolean isOver() {
        return over;
    }

    /** Every move that wins for the player to move, in reading order. */
    public List<Cell> winningMoves() {
        return winningMoves;
    }
}
