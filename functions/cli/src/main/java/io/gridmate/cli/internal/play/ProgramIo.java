package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.Refusal;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.engine.IllegalMoveException;
import java.io.IOException;

/** The plain dialogue: one move per line. An illegal move ends the command. */
record ProgramIo(LiveGame live, LineInput lines, Terminal terminal) implements OpponentIo {
    @Override
    public void tell(DialogueMove move) throws IOException {
        terminal.println(move.toString());
    }

    @Override
    public boolean takeTurn() throws IOException {
        String line = lines.next()
                .orElseThrow(() -> new Refusal("standard input ended before the game did; -1 -1 surrenders"));
        DialogueMove move = DialogueMove.parse(line).orElseThrow(() -> refusal(DialogueMove.whyNotAMove(line)));
        if (move.isNone()) {
            return false;
        }
        try {
            live.play(move);
            return true;
        } catch (IllegalMoveException illegal) {
            throw refusal("illegal move: " + illegal.getMessage());
        }
    }

    private Refusal refusal(String cause) {
        return new Refusal("standard input: line " + lines.number() + ": " + cause);
    }
}
