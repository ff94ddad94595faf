package io.gridmate.tools.referee;

import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveGame;
import java.util.Set;

/** Chooses the referee's moves while it is losing, so that a wrong program gets many chances to show it. */
interface Prober {
    /** Starts another game on the same board. What earlier games showed is kept. */
    LiveGame newGame();

    /** A legal move that is not among those to avoid. There must be one. */
    DialogueMove choose(Set<DialogueMove> avoid);

    /** Takes note of the program's move, and tells whether earlier games had failed to predict it. */
    boolean learn(DialogueMove move);
}
