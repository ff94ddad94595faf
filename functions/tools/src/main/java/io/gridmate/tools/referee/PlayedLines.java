package io.gridmate.tools.referee;

import io.gridmate.tools.dialogue.DialogueMove;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Remembers the games played on one board, so that none is played twice. A move is finished once every game that the
 * referee can play after it has been played. A position is known by a 64-bit hash of the moves that led to it.
 */
final class PlayedLines {
    private record Choice(long position, DialogueMove move, long legalMoves) {}

    private final Map<Long, Set<DialogueMove>> finished = new HashMap<>();
    private final Set<Long> decisions = new HashSet<>();
    /** The referee's choices in the running game, the last on top. */
    private final Deque<Choice> choices = new ArrayDeque<>();

    private long position;

    /** The referee's finished moves in the present position. They are never all of its legal moves. */
    Set<DialogueMove> finishedMoves() {
        return finished.getOrDefault(position, Set.of());
    }

    void addRefereeMove(DialogueMove move, long legalMoves) {
        choices.push(new Choice(position, move, legalMoves));
        advance(move);
    }

    void addProgramMove(DialogueMove move, boolean wasDecision) {
        if (wasDecision) {
            decisions.add(position);
        }
        advance(move);
    }

    /** Ends the running game, and tells whether every game has now been played. If so, the next one starts over. */
    boolean endGame() {
        boolean all = true;
        while (all && !choices.isEmpty()) {
            Choice choice = choices.pop();
            Set<DialogueMove> moves = finished.computeIfAbsent(choice.position(), unseen -> new HashSet<>());
            moves.add(choice.move());
            all = moves.size() == choice.legalMoves();
            if (all) {
                finished.remove(choice.position());
            }
        }
        choices.clear();
        position = 0;
        return all;
    }

    /** In how many different positions the program had both a winning and a losing move. */
    int decisionCount() {
        return decisions.size();
    }

    private void advance(DialogueMove move) {
        position = new SplittableRandom(position + ((long) move.x() << 32) + move.y()).nextLong();
    }
}
