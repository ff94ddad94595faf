package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.cells.Alphabet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises the labels along one side of a board. */
public final class Labels {
    /** Fewer digits than this count by chance in many a board. */
    public static final int TELLING = 3;

    private static final Pattern NUMBERED = Pattern.compile("(\\[,?|[\\p{L}_]*)(\\d{1,9})(,?]|:|)");
    private static final Pattern LETTERED = Pattern.compile("([A-Z]{1,3}|[a-z]):?");
    private static final int NO_PLACE = -2;

    private Labels() {}

    /** Whether labels count up from 0, 1 or A, or down to there, as in {@code V1 V2} or {@code 3 2 1}. */
    public static boolean count(List<String> labels) {
        long lowest = Math.min(place(labels.get(0)), place(labels.get(labels.size() - 1)));
        return lowest <= 1 && areConsecutive(labels);
    }

    private static boolean areConsecutive(List<String> labels) {
        long first = place(labels.get(0));
        long step = place(labels.get(labels.size() - 1)) < first ? -1 : 1;
        return IntStream.range(0, labels.size())
                .allMatch(at -> first + at * step >= 0 && place(labels.get(at)) == first + at * step);
    }

    private static long place(String label) {
        if (label.length() == 1 && label.charAt(0) <= '9') {
            return label.charAt(0) >= '0' ? label.charAt(0) - '0' : NO_PLACE;
        }
        Matcher number = NUMBERED.matcher(label);
        if (number.matches()) {
            return Long.parseLong(number.group(2));
        }
        Matcher letters = LETTERED.matcher(label);
        return letters.matches()
                ? letters.group(1).chars().reduce(0, (sum, letter) -> 26 * sum + Character.digit(letter, 36) - 9)
                : NO_PLACE;
    }

    /** Whether labels count, or are names, or are a scale. */
    static boolean areAny(List<String> labels, Alphabet alphabet) {
        return count(labels) || areNames(labels, alphabet) || areScale(labels);
    }

    /** Whether labels are names that all differ, and that are no cells. */
    static boolean areNames(List<String> labels, Alphabet alphabet) {
        return labels.stream().allMatch(label -> !label.isEmpty() && isName(label, alphabet)) && differ(labels);
    }

    /** Above numbers, an x is a name and no trap. */
    private static boolean isName(String label, Alphabet alphabet) {
        boolean isCell = alphabet.namesNumber() ? alphabet.fixes(Values.canonical(label)) : alphabet.knows(label);
        return Character.isLetter(label.charAt(0)) && !isCell && !Values.isTruth(label) && !Values.isMissing(label);
    }

    /**
     * Whether labels are numbers that all differ, such as coordinates. Those that count on from a later start are left
     * out: they head the second part of a table that was too wide to print.
     */
    private static boolean areScale(List<String> labels) {
        return differ(labels) && labels.stream().allMatch(Values::isNumber) && !areConsecutive(labels);
    }

    private static boolean differ(List<String> labels) {
        return !labels.contains("") && Set.copyOf(labels).size() == labels.size();
    }

    /** Whether a text is the last digits of column numbers, as in {@code 0123456789012}, or letters from A on. */
    public static boolean isRuler(String text) {
        int first = text.isEmpty() ? -1 : "01Aa".indexOf(text.charAt(0));
        IntUnaryOperator expected = at -> first <= 1 ? '0' + (first + at) % 10 : text.charAt(0) + at % 26;
        return first >= 0
                && IntStream.range(0, text.length()).allMatch(at -> text.charAt(at) == expected.applyAsInt(at));
    }
}
