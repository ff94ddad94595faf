package io.gridmate.cli.internal.play;

import java.io.IOException;

/** How {@code play} talks with its opponent, who is a person or a program. */
interface OpponentIo {
    /** Tells of the strategy's move, which is {@link DialogueMove#NONE} when it plays second. */
    void tell(DialogueMove move) throws IOException;

    /** Plays the opponent's move. Returns false if it gives up instead. */
    boolean takeTurn() throws IOException;

    /** Tells that the strategy has won. */
    default void finish() throws IOException {}
}
