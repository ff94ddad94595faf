package io.gridmate.formats.internal.options;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What {@code --free} or {@code --trap} names: symbols as in {@code #*}, or numbers, ranges and words as in
 * {@code 100,-1}. An option such as {@code 12} or {@code XO} may be either, and has both parts.
 *
 * @param symbols the option's characters, where it makes sense as a list of them
 * @param values whole values, in their canonical spelling
 */
public record StatedValues(Set<String> symbols, Set<String> values, List<Range> ranges) {
    public static final StatedValues NONE = new StatedValues(Set.of(), Set.of(), List.of());

    private static final String NUMBER = "-?(?:0|[1-9]\\d{0,18})(?:\\.\\d{1,40})?";
    private static final Pattern RANGE = Pattern.compile("(" + NUMBER + ")\\.\\.(" + NUMBER + ")");
    private static final Pattern ITEM = Pattern.compile(RANGE + "|" + NUMBER + "|\\p{L}+");

    /** The numbers from one to another, both included. */
    record Range(BigDecimal from, BigDecimal to) {
        boolean has(BigDecimal number) {
            return from.compareTo(number) <= 0 && number.compareTo(to) <= 0;
        }
    }

    /** Parses an option, given the one for the other kind of cell. Either is empty if it is not stated. */
    public static StatedValues of(String option, String otherOption) {
        if (option.isEmpty()) {
            return NONE;
        }
        Set<String> symbols = Set.copyOf(Values.symbolsOf(option));
        List<String> items = List.of(option.split(",", -1));
        if (option.length() < 2 || !items.stream().allMatch(ITEM.asMatchPredicate())) {
            return new StatedValues(symbols, Set.of(), List.of());
        }
        Set<String> values = new HashSet<>();
        List<Range> ranges = new ArrayList<>();
        for (String item : items) {
            Matcher range = RANGE.matcher(item);
            if (range.matches()) {
                BigDecimal one = new BigDecimal(range.group(1));
                BigDecimal other = new BigDecimal(range.group(2));
                ranges.add(new Range(one.min(other), one.max(other)));
            } else {
                values.add(Values.canonical(item));
            }
        }
        return new StatedValues(mayListSymbols(option, otherOption) ? symbols : Set.of(), values, ranges);
    }

    /** Nobody lists a symbol twice, or under both options, and nobody means the letters of {@code true}. */
    private static boolean mayListSymbols(String option, String otherOption) {
        boolean repeats = option.chars().distinct().count() < option.length();
        boolean mayBeName = Values.isNumber(option) || option.length() > 2;
        boolean shares = mayBeName && option.chars().anyMatch(symbol -> otherOption.indexOf(symbol) >= 0);
        boolean plain = option.chars().allMatch(Character::isLetterOrDigit) && !Values.isTruth(option);
        return plain && !repeats && !shares;
    }

    public boolean isEmpty() {
        return symbols.isEmpty() && values.isEmpty() && ranges.isEmpty();
    }

    /** Whether it names a value, which is given in its canonical spelling. */
    public boolean has(String value) {
        return symbols.contains(value) || values.contains(value) || isInRange(value);
    }

    private boolean isInRange(String value) {
        return !ranges.isEmpty()
                && Values.isNumber(value)
                && ranges.stream().anyMatch(range -> range.has(new BigDecimal(value)));
    }

    public boolean namesNumber() {
        return !ranges.isEmpty() || named().anyMatch(Values::isNumber);
    }

    public boolean namesWord() {
        return values.stream().anyMatch(value -> Values.isWord(value) || Values.isMissing(value));
    }

    /** Whether it reads both as one whole value and as a list of symbols. */
    public boolean hasTwoSenses() {
        return !symbols.isEmpty() && !values.isEmpty();
    }

    /** The same option for a table of long values, where {@code 12} says nothing of {@code 1}. */
    public StatedValues asWholeValues() {
        return hasTwoSenses() ? new StatedValues(Set.of(), values, ranges) : this;
    }

    /** A value that both name. */
    public Optional<String> sharedWith(StatedValues other) {
        return Stream.concat(named().filter(other::has), other.named().filter(this::has))
                .sorted()
                .findFirst();
    }

    private Stream<String> named() {
        Stream<String> rangeStarts = ranges.stream().map(range -> range.from().toPlainString());
        return Stream.concat(Stream.concat(symbols.stream(), values.stream()), rangeStarts);
    }
}
