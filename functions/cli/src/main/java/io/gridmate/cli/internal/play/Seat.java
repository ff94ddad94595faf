package io.gridmate.cli.internal.play;

import java.io.IOException;

/** The strategy's opponent, and the manner in which it is spoken to. */
interface Seat {
    /** Tells of the strategy's move, which is {@link Move#NONE} when it plays second. */
    void tell(Move move) throws IOException;

    /** Plays the opponent's move. Returns false if it gives up instead. */
    boolean takeTurn() throws IOException;

    /** Tells that the strategy has won. */
    default void finish() throws IOException {}
}
