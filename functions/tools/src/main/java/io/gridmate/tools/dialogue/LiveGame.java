package io.gridmate.tools.dialogue;

import io.gridmate.engine.Game;
import io.gridmate.formats.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A game of either kind in progress, with its moves written as in the dialogue. */
public sealed interface LiveGame permits LiveHunterGame, LiveCoinsGame {
    /** The words for a game and for the two numbers of its moves. */
    record Names(String game, String x, String y) {}

    /** A new game on a solved board. */
    static LiveGame of(Result solved) {
        return solved.match(
                hunter -> new LiveHunterGame(hunter.strategy()), coins -> new LiveCoinsGame(coins.row()), rejected -> {
                    throw new DialogueException(rejected.problem().message());
                });
    }

    Game<?> game();

    Names names();

    /** Throws IllegalMoveException if the rules forbid the move. */
    void play(DialogueMove move);

    List<DialogueMove> moves();

    Optional<DialogueMove> winningMove();

    /** How many moves the rules allow in a game that is not over. */
    long legalMoveCount();

    /** Whether the player to move has both a move that wins and one that loses. */
    boolean isDecision();

    /** Any legal move of a game that is not over. */
    DialogueMove randomMove(RandomGenerator random);

    /** Whether the dialogue is over with no need of a surrender: a single cell of a row is left. */
    boolean endsWithoutSurrender();

    /** Writes the board as the referee sends it: any other rules, {@code N M}, then the rows. */
    void writeBoard(OutputStream out) throws IOException;
}
