package io.gridmate.formats.internal.options;

import io.gridmate.engine.Cell;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The kinds of value that options take. Each check returns the value's usual spelling, or throws an
 * IllegalArgumentException whose message is fit to show to the user.
 */
public final class OptionValues {
    private static final String CELL = " *-?\\d{1,9} *, *-?\\d{1,9} *";

    private OptionValues() {}

    public static String symbols(String option, String value) {
        if (value.isEmpty()) {
            throw new IllegalArgumentException(option + " needs at least one symbol");
        }
        if (value.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(option + " holds a control character, which cannot be a cell");
        }
        return value;
    }

    /** Refuses options that give one symbol or value two meanings. Each is empty if it is not stated. */
    public static void checkMeanings(String free, String trap, String tokenSymbol) {
        StatedValues traps = StatedValues.of(trap, free);
        Optional<String> shared = StatedValues.of(free, trap).sharedWith(traps);
        if (shared.isPresent()) {
            throw new IllegalArgumentException("'" + shared.get() + "' is both free and a trap");
        } else if (traps.has(Values.canonical(tokenSymbol))) {
            throw new IllegalArgumentException("'" + tokenSymbol + "' is both the token and a trap");
        }
    }

    public static String oneOf(String option, String value, String... words) {
        String word = value.toLowerCase(Locale.ROOT);
        if (!List.of(words).contains(word)) {
            int last = words.length - 1;
            throw wrong(option, String.join(", ", List.of(words).subList(0, last)) + " or " + words[last], value);
        }
        return word;
    }

    public static String trueOrFalse(String option, String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "yes" -> "true";
            case "no" -> "false";
            default -> oneOf(option, value, "true", "false");
        };
    }

    public static String yesNoOrAuto(String option, String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "true" -> "yes";
            case "false", "none" -> "no";
            default -> oneOf(option, value, "yes", "no", "auto");
        };
    }

    public static String glob(String value) {
        Glob.compile(value);
        return value;
    }

    public static String cell(String option, String value) {
        if (!value.matches(CELL)) {
            throw wrong(option, "ROW,COL, two numbers counted from 0", value);
        }
        Cell cell = toCell(value);
        return cell.row() + "," + cell.col();
    }

    public static String cellOrSymbol(String option, String value) {
        if (value.matches(CELL)) {
            return cell(option, value);
        }
        if (!Values.isOneSymbol(value)) {
            throw wrong(option, "ROW,COL or one symbol", value);
        }
        return symbols(option, value);
    }

    /** The cell that a checked {@code ROW,COL} names. */
    public static Cell toCell(String value) {
        String[] numbers = value.split(",", -1);
        return new Cell(Integer.parseInt(numbers[0].strip()), Integer.parseInt(numbers[1].strip()));
    }

    private static IllegalArgumentException wrong(String option, String expected, String value) {
        return new IllegalArgumentException(option + " is " + expected + ", not '" + value + "'");
    }
}
