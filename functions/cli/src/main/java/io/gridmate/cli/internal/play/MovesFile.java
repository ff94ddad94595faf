package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.terminal.Refusal;
import io.gridmate.engine.Cell;
import io.gridmate.engine.IllegalMoveException;
import io.gridmate.engine.Review;
import io.gridmate.engine.Strategy;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LineInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A game written one {@code ROW COL} per line. The dialogue's {@code -1 -1} may come first and last. */
final class MovesFile {
    private final String label;
    private final List<Cell> moves = new ArrayList<>();
    private final List<Long> lineNumbers = new ArrayList<>();

    MovesFile(InputStream in, String label) throws IOException {
        this.label = label;
        LineInput lines = new LineInput(in);
        boolean surrendered = false;
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            String text = line.get();
            DialogueMove move =
                    DialogueMove.parse(text).orElseThrow(() -> refusal(lines.number(), DialogueMove.whyNotAMove(text)));
            if (surrendered) {
                throw refusal(lines.number(), "the game goes on after a surrender");
            } else if (move.isNone()) {
                surrendered = !moves.isEmpty();
            } else {
                moves.add(new Cell(move.x(), move.y()));
                lineNumbers.add(lines.number());
            }
        }
    }

    void requireOpening(Cell start) {
        if (!moves.isEmpty() && !moves.get(0).equals(start)) {
            throw refusal(lineNumbers.get(0), "the game opens on " + moves.get(0) + ", but --start asks for " + start);
        }
    }

    Review reviewOn(Strategy strategy) {
        try {
            return Review.of(strategy, moves);
        } catch (IllegalMoveException illegal) {
            throw refusal(lineNumbers.get(illegal.index()), "illegal move: " + illegal.getMessage());
        }
    }

    private Refusal refusal(long line, String cause) {
        return new Refusal(label + ": line " + line + ": " + cause);
    }
}
