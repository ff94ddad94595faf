package io.gridmate.tools.dialogue;

import java.io.IOException;
import java.util.Optional;

/** How the winning side talks with its opponent, who is a person or a program. */
public interface OpponentIo {
    LiveGame live();

    /** Plays the winning side until the game is over or the opponent gives up. */
    default void playWinningSide() throws IOException {
        LiveGame live = live();
        do {
            Optional<DialogueMove> move = live.winningMove(); // Empty only when choosing to play second.
            move.ifPresent(live::play);
            tell(move.orElse(DialogueMove.NONE));
        } while (!live.endsWithoutSurrender() && takeTurn() && !live.endsWithoutSurrender());
        finish();
    }

    /** Tells of the strategy's move, which is {@link DialogueMove#NONE} when it plays second. */
    void tell(DialogueMove move) throws IOException;

    /** Plays the opponent's move. Returns false if it gives up instead. */
    boolean takeTurn() throws IOException;

    /** Tells that the strategy has won. */
    default void finish() throws IOException {}
}
