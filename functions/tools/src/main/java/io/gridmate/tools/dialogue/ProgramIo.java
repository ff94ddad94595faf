package io.gridmate.tools.dialogue;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.engine.IllegalMoveException;
import java.io.IOException;
import java.io.OutputStream;

/** The plain dialogue: one move per line. An illegal move ends it. */
public record ProgramIo(LiveGame live, LineInput lines, OutputStream out) implements OpponentIo {
    @Override
    public void tell(DialogueMove move) throws IOException {
        out.write((move + "\n").getBytes(US_ASCII));
    }

    @Override
    public boolean takeTurn() throws IOException {
        String line = lines.next()
                .orElseThrow(() -> new DialogueException("standard input ended before the game did; -1 -1 surrenders"));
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

    private DialogueException refusal(String cause) {
        return new DialogueException("standard input: line " + lines.number() + ": " + cause);
    }
}
