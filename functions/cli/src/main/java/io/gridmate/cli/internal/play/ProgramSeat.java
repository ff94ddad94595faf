package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.Refusal;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.engine.IllegalMoveException;
import java.io.IOException;

/** The bare dialogue: a move per line, and no second chance. */
record ProgramSeat(Match match, LineInput lines, Terminal terminal) implements Seat {
    @Override
    public void tell(Move move) throws IOException {
        terminal.println(move.toString());
    }

    @Override
    public boolean takeTurn() throws IOException {
        String line = lines.next()
                .orElseThrow(() -> new Refusal("standard input ended before the game did; -1 -1 surrenders"));
        Move move = Move.parse(line).orElseThrow(() -> refusal(Move.objectionTo(line)));
        if (move.isNone()) {
            return false;
        }
        try {
            match.play(move);
            return true;
        } catch (IllegalMoveException illegal) {
            throw refusal("illegal move: " + illegal.getMessage());
        }
    }

    private Refusal refusal(String cause) {
        return new Refusal("standard input: line " + lines.number() + ": " + cause);
    }
}
