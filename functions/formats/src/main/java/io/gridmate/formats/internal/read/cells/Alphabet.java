package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.internal.options.StatedValues;
import io.gridmate.formats.internal.options.Values;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The values that are known to be cells: those that the options state, and the usual ones of the format.
 *
 * @param token the symbol that marks the token's cell, or nothing
 */
public record Alphabet(StatedValues free, StatedValues trap, String token, Usual usual) {
    /** The value of an empty field, and of a space. */
    public static final String BLANK = " ";

    /** The symbols that need no option. A board keeps to one spelling of traps, since the other may mark a goal. */
    public record Usual(String free, List<String> trapSpellings) {
        public static final Usual TEXT = new Usual(".", List.of("#", "Xx"));

        /** MovingAI maps. Water is a trap because it cannot be entered from land. */
        public static final Usual TERRAIN = new Usual(".GSEgse", List.of("@OTWotw"));

        /** PBM pictures, in which 1 is black. */
        public static final Usual BITS = new Usual("0", List.of("1"));

        public boolean isFree(String value) {
            return value.length() == 1 && free.contains(value);
        }

        public boolean isTrap(String value) {
            return spellingOf(value).isPresent();
        }

        boolean has(String value) {
            return isFree(value) || isTrap(value);
        }

        Optional<String> spellingOf(String value) {
            for (String spelling : trapSpellings) {
                if (value.length() == 1 && spelling.contains(value)) {
                    return Optional.of(spelling);
                }
            }
            return Optional.empty();
        }
    }

    public Alphabet with(Usual symbols) {
        return new Alphabet(free, trap, token, symbols);
    }

    /** Whether an option such as {@code 12} or {@code XO} may be one value or a list of symbols. */
    public boolean hasTwoSenses() {
        return free.hasTwoSenses() || trap.hasTwoSenses();
    }

    public Alphabet asWholeValues() {
        return new Alphabet(free.asWholeValues(), trap.asWholeValues(), token, usual);
    }

    public boolean statesNothing() {
        return free.isEmpty() && trap.isEmpty();
    }

    /** Whether just one option is given, which leaves the other kind of cell to be found in the board. */
    public boolean isOneSided() {
        return free.isEmpty() != trap.isEmpty();
    }

    /** Whether an option names a value, which is given in its canonical spelling. */
    public boolean states(String value) {
        return free.has(value) || trap.has(value);
    }

    boolean statesInOtherCase(String value) {
        return states(value.toUpperCase(Locale.ROOT)) || states(value.toLowerCase(Locale.ROOT));
    }

    /** Whether the options leave no doubt what a value is: it is stated, or it is the token. */
    public boolean fixes(String value) {
        return states(value) || value.equals(token);
    }

    /** Whether a symbol or a field, in any spelling, is a cell in some board. */
    public boolean knows(String field) {
        String value = Values.canonical(field);
        return fixes(value) || usual.has(value);
    }

    public boolean namesNumber() {
        return free.namesNumber() || trap.namesNumber();
    }

    /** Whether an option names a number of several characters, which cannot be a list of digits. */
    public boolean namesLongNumber() {
        return !statesNothing()
                && !hasTwoSenses()
                && Stream.of(free, trap)
                        .flatMap(stated -> stated.values().stream())
                        .anyMatch(value -> value.length() > 1 && Values.isNumber(value));
    }

    public boolean namesWord() {
        return free.namesWord() || trap.namesWord();
    }

    public boolean allowsBlank() {
        return isOneSided() || states(BLANK);
    }

    /** Whether boards in the usual symbols are still read, so that one folder can hold both kinds. */
    boolean leavesUsualSymbolsAlone() {
        String symbols = usual.free() + String.join("", usual.trapSpellings());
        return statesNothing() || Values.symbolsOf(symbols).stream().noneMatch(this::states);
    }

    /** Whether any board of dots and hashes is read as it looks. */
    boolean readsPlainRows() {
        boolean dotIsFree = free.has(".") || (free.isEmpty() && !trap.has("."));
        boolean hashIsTrap = trap.has("#") || (trap.isEmpty() && !free.has("#"));
        boolean stated = dotIsFree && hashIsTrap && (states(".") || states("#"));
        return token.isEmpty() && usual.isTrap("#") && (stated || leavesUsualSymbolsAlone());
    }
}
