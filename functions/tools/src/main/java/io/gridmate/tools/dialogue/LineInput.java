package io.gridmate.tools.dialogue;

import io.gridmate.tools.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The lines of a dialogue. It never waits for more than one line, and never holds an endless one. */
public final class LineInput {
    private static final int LONGEST_MOVE = 1000;
    private static final int LONGEST_QUOTE = 40;
    private static final int BYTE_ORDER_MARK = 0xfeff;

    private final BufferedReader in;
    private final String label;
    private long number;

    /** The label is what a refusal calls the input. */
    public LineInput(InputStream in, String label) {
        this.label = label;
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    /** The next line that is not blank, stripped; empty at the end of the input. */
    public Optional<String> next() throws IOException {
        return next(LONGEST_MOVE);
    }

    /** Likewise. A line that runs past the limit comes back at once, cut off with an ellipsis. */
    Optional<String> next(int limit) throws IOException {
        StringBuilder line = new StringBuilder();
        int symbol;
        do {
            number++;
            line.setLength(0);
            while ((symbol = in.read()) >= 0 && symbol != '\n') {
                if (line.length() == limit) {
                    return Optional.of(line + "...");
                }
                line.append(symbol == BYTE_ORDER_MARK ? ' ' : (char) symbol);
            }
            String text = line.toString().strip();
            if (!text.isEmpty()) {
                return Optional.of(text);
            }
        } while (symbol >= 0);
        return Optional.empty();
    }

    /** The next line as a move; empty at the end of the input. Any other line is refused. */
    public Optional<DialogueMove> nextMove() throws IOException {
        return next().map(line ->
                DialogueMove.parse(line).orElseThrow(() -> refusal(number, DialogueMove.whyNotAMove(line))));
    }

    public Refusal refusal(long line, String cause) {
        return new Refusal(label + ": line " + line + ": " + cause);
    }

    /** The number, from 1, of the line that was read last. */
    public long number() {
        return number;
    }

    /** As much of a line as a message needs. */
    public static String quote(String line) {
        return "'" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line) + "'";
    }
}
