package io.gridmate.engine;

import java.util.List;
import java.util.Optional;

/**
 * A game in progress that always knows who is winning, however well or badly it is played. Not thread-safe.
 *
 * @param <M> a move
 */
public sealed interface Game<M> permits HunterGame, CoinsGame {
    /** A copy of the moves so far. */
    List<M> moves();

    Player toMove();

    /** Who wins from here under best play; once the game is over, who won. */
    Player winner();

    boolean isOver();

    /** A move that keeps the win for the player to move; empty if that player is losing or the game is over. */
    Optional<M> winningMove();

    /**
     * Makes a move for the player to move.
     *
     * @throws IllegalMoveException if the rules forbid it
     */
    void play(M move);
}
