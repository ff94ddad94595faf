package io.gridmate.tools.referee;

import io.gridmate.engine.Player;
import io.gridmate.tools.dialogue.LiveGame;
import java.util.Optional;

/**
 * How one game went.
 *
 * @param side the side that the program chose, if it got that far
 * @param fault the first thing that it did wrong, after {@code faultIndex} moves of both sides
 */
record GameOutcome(LiveGame live, Optional<Player> side, Optional<ProgramFault> fault, int faultIndex) {}
