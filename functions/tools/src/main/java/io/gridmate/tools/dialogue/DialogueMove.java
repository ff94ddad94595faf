package io.gridmate.tools.dialogue;

import io.gridmate.engine.Cell;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of the dialogue: {@code ROW COL} in hunter, {@code FROM TO} in row and coins. */
public record DialogueMove(int x, int y) {
    /** From the strategy, "you begin"; from its opponent, surrender. */
    public static final DialogueMove NONE = new DialogueMove(-1, -1);

    private static final Pattern TWO_NUMBERS = Pattern.compile("(-?\\d{1,9})\\s+(-?\\d{1,9})");

    public static DialogueMove of(Cell cell) {
        return new DialogueMove(cell.row(), cell.col());
    }

    public static Optional<DialogueMove> parse(String line) {
        Matcher numbers = TWO_NUMBERS.matcher(line.strip());
        return numbers.matches()
                ? Optional.of(new DialogueMove(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2))))
                : Optional.empty();
    }

    /** Why a line did not parse. */
    public static String whyNotAMove(String line) {
        return "expected a move of two numbers, not " + LineInput.quote(line);
    }

    public boolean isNone() {
        return equals(NONE);
    }

    @Override
    public String toString() {
        return x + " " + y;
    }
}
