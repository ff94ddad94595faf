package io.gridmate.tools.referee;

import io.gridmate.engine.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cell that {@link HunterProber} has looked at, and how the program has answered moves to it. */
final class ProbedCell {
    final Cell cell;
    /** Whether the token has been here, in the real game or in the simulation that continues it. */
    boolean visited;
    /** The free cells one step away, once they have been asked for. */
    ProbedCell @Nullable [] neighbours;

    /** In the program's order of preference, as far as that is known. */
    private final List<ProbedCell> replies = new ArrayList<>();

    int timesAnswered;

    ProbedCell(Cell cell) {
        this.cell = cell;
    }

    /** The best liked of the replies seen that is still legal. */
    @Nullable
    ProbedCell expectedReply() {
        for (ProbedCell reply : replies) {
            if (!reply.visited) {
                return reply;
            }
        }
        return null;
    }

    /** Makes this the expected reply, and tells whether it was not so before. */
    boolean learnReply(ProbedCell reply) {
        timesAnswered++;
        ProbedCell expected = expectedReply();
        if (reply.equals(expected)) {
            return false;
        }
        replies.remove(reply);
        replies.add(expected == null ? replies.size() : replies.indexOf(expected), reply);
        return true;
    }
}
