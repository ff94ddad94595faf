package io.gridmate.engine;

import io.gridmate.engine.internal.ShrinkingMatching;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A hunter game in progress. A move wins exactly when some maximum matching of the unvisited cells leaves its cell out,
 * so the game keeps one such matching and mends it after each move.
 *
 * <p>A move of the losing side, and {@link #winningMove()}, take constant time. Any other move takes one search along
 * alternating paths, which is linear at worst.
 */
public final class HunterGame implements Game<Cell> {
    private final Strategy strategy;
    private final Board board;
    private final ShrinkingMatching unvisited;
    private final List<Cell> moves = new ArrayList<>();
    /** Present exactly when the player to move is winning. */
    private Optional<Cell> winningMove;

    /** Solves the board first. */
    public HunterGame(Board board) {
        this(Hunter.solve(board));
    }

    /**
     * Needs no solving. {@link #winningMove()} gives the strategy's own moves until the winner plays another or asks
     * for {@link #winningMoves()}, either of which may shift pairs.
     */
    public HunterGame(Strategy strategy) {
        this.strategy = strategy;
        this.board = strategy.board();
        this.unvisited = strategy.matching().shrinking(board.freeBits());
        this.winningMove = strategy.start();
    }

    public Board board() {
        return board;
    }

    @Override
    public List<Cell> moves() {
        return List.copyOf(moves);
    }

    @Override
    public Player toMove() {
        return Player.ofMove(moves.size());
    }

    @Override
    public Player winner() {
        return winningMove.isPresent() ? toMove() : toMove().other();
    }

    @Override
    public boolean isOver() {
        return token().isEmpty()
                ? board.freeCells() == 0
                : legalMoves().findAny().isEmpty();
    }

    /** Every move that the rules allow, in reading order. Use the stream up before the next move. */
    public Stream<Cell> legalMoves() {
        Stream<Cell> near = token().isEmpty()
                ? IntStream.range(0, board.rows() * board.cols()).mapToObj(board::cellAt)
                : board.neighbours(token().get()).stream();
        return near.filter(this::isUnvisited);
    }

    @Override
    public Optional<Cell> winningMove() {
        return winningMove;
    }

    /** Every move that keeps the win for the player to move, in reading order. */
    public List<Cell> winningMoves() {
        return moves.isEmpty()
                ? strategy.winningStartList()
                : legalMoves().filter(this::wins).toList();
    }

    @Override
    public void play(Cell move) {
        requireLegal(move);
        boolean wins = wins(move);
        // A winning move has just been uncovered. Any other leaves a partner behind, which is the answer to it.
        int partner = unvisited.remove(board.indexOf(move));
        winningMove = wins ? Optional.empty() : Optional.of(board.cellAt(partner));
        moves.add(move);
    }

    /** Whether a legal move wins. If so, the matching leaves its cell out afterwards. */
    boolean wins(Cell move) {
        boolean mayWin = moves.isEmpty() ? strategy.isWinningStart(move) : winningMove.isPresent();
        return mayWin && unvisited.uncover(board.indexOf(move));
    }

    void requireLegal(Cell move) {
        if (!board.contains(move)) {
            throw illegal(move + " is off the board, which has " + board.rows() + " rows and " + board.cols()
                    + " columns counted from 0");
        } else if (!board.isFree(move) && !board.token().equals(Optional.of(move))) {
            throw illegal(move + " is a trap");
        } else if (!isUnvisited(move)) {
            throw illegal(move + " has been visited");
        } else if (token().isPresent() && !board.neighbours(token().get()).contains(move)) {
            throw illegal(move + " " + whyOutOfReach(token().get(), move) + " the token at " + token().get());
        }
    }

    private String whyOutOfReach(Cell token, Cell move) {
        if (board.steps().all().contains(new Step(move.row() - token.row(), move.col() - token.col()))) {
            return "is behind a wall from";
        }
        return board.steps().equals(Steps.SIDE) ? "is not next to" : "is not one step (" + board.steps() + ") from";
    }

    private IllegalMoveException illegal(String message) {
        return new IllegalMoveException(moves.size(), message);
    }

    private boolean isUnvisited(Cell cell) {
        return board.contains(cell) && unvisited.contains(board.indexOf(cell));
    }

    private Optional<Cell> token() {
        return moves.isEmpty() ? board.token() : Optional.of(moves.get(moves.size() - 1));
    }
}
