package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.internal.read.bytes.Characters;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What {@code --free} or {@code --trap} says. In a row of characters it is a list of symbols, and in a table it may
 * also name whole values, such as {@code 100} or {@code TRUE}.
 *
 * @param onlyValues whether it makes no sense as a list of symbols
 */
record StatedCells(String symbols, List<String> values, boolean onlyValues) {
    static final StatedCells NONE = new StatedCells("", List.of(), false);

    static StatedCells of(String option, String other) {
        List<String> values = Values.namedBy(option);
        String symbols = values.size() > 1 ? option.replace(",", "") : option;
        return new StatedCells(symbols, values, Values.namesOnlyValues(option, other));
    }

    boolean isEmpty() {
        return symbols.isEmpty() && values.isEmpty();
    }

    boolean has(int symbol) {
        return symbols.indexOf(symbol) >= 0;
    }

    /** Whether it reads as well as one number as it does as a list of digits, as {@code 10} does. */
    boolean isNumberOrDigits() {
        return !onlyValues && !values.isEmpty() && Values.isNumber(symbols);
    }

    boolean namesWord() {
        return (onlyValues || symbols.length() > 3) && values.stream().anyMatch(Values::isWord);
    }

    /** The same for a table of long values, where {@code 100} says nothing about {@code 0}. */
    StatedCells asValues() {
        String single = values.stream().filter(Values::isOneSymbol).collect(Collectors.joining());
        return onlyValues || isNumberOrDigits() ? new StatedCells(single, values, true) : this;
    }

    /** A symbol or value that both name, however a file is laid out. */
    Optional<String> sharedWith(StatedCells other) {
        boolean byValue = onlyValues || other.onlyValues;
        IntStream own = (byValue ? asValues() : this).symbols.codePoints();
        StatedCells others = byValue ? other.asValues() : other;
        Stream<String> shared =
                own.filter(c -> others.has(c) && !Characters.isSelector(c)).mapToObj(Character::toString);
        return Stream.concat(shared, values.stream().filter(value -> byValue && other.values.contains(value)))
                .findFirst();
    }
}
