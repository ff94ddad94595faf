package io.gridmate.engine;

import java.util.List;

/** The contest's {@code play}: chooses the winning side of a hunter game and plays it until the opponent surrenders. */
public final class Dialogue {
    private Dialogue() {}

    /** Solves the board, then plays as {@link #play(Strategy, Opponent)} does. */
    public static List<Cell> play(Board board, Opponent opponent) {
        return play(Hunter.solve(board), opponent);
    }

    /**
     * Plays the strategy, at constant time per move, and returns as soon as the opponent surrenders.
     *
     * @return the moves of both sides, as {@link Review} takes them
     * @throws IllegalMoveException if the opponent breaks the rules
     */
    public static List<Cell> play(Strategy strategy, Opponent opponent) {
        HunterGame game = new HunterGame(strategy);
        while (true) {
            Cell ours = game.winningMove().orElse(Opponent.NO_MOVE); // Empty only when choosing to play second.
            game.winningMove().ifPresent(game::play);
            Cell theirs = opponent.makeMove(ours.row(), ours.col());
            if (theirs.equals(Opponent.NO_MOVE)) {
                return game.moves();
            }
            game.play(theirs);
        }
    }
}
