package io.gridmate.cli.internal.referee;

import io.gridmate.engine.Player;
import java.util.Optional;

/**
 * How one game went.
 *
 * @param side the side that the program chose, if it got that far
 * @param fault the first thing that it did wrong
 */
record Verdict(Optional<Player> side, Optional<Fault> fault) {}
