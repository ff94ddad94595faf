package io.gridmate.engine;

import io.gridmate.engine.internal.Directions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The moves that the token may make. Each step implies its reverse, and jumps over whatever lies between. Immutable. */
public final class Steps {
    /** The most steps in a set, not counting their reverses. */
    public static final int MAX_STEPS = 32;
    /** The most rows, and the most columns, that a step may cross. */
    public static final int MAX_REACH = 16;

    // Every process builds the three named sets as it starts. Streams, lambdas and a record's equals would each add
    // milliseconds to that, so the code that builds a set uses none of them.

    /** The symbols of the steps to the eight cells around, in reading order. Diagonals are named as on a keypad. */
    private static final String NEAR_SYMBOLS = "7^9<.>1v3";
    /** For any other step, a symbol for its reverse and one for itself. */
    private static final String OTHER_SYMBOLS = "AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuXxYyZz()[]{}824605-+?!";

    /** One cell up, down, left or right. */
    public static final Steps SIDE = of(List.of(new Step(0, 1), new Step(1, 0)));
    /** One cell in any of the eight directions. */
    public static final Steps KING = of(List.of(new Step(0, 1), new Step(1, -1), new Step(1, 0), new Step(1, 1)));
    /** Two cells one way and one cell across. */
    public static final Steps KNIGHT = of(List.of(new Step(1, -2), new Step(1, 2), new Step(2, -1), new Step(2, 1)));

    private static final Map<String, Steps> NAMED = Map.of("side", SIDE, "king", KING, "knight", KNIGHT);

    private final List<Step> all;
    private final Map<Character, Step> legend = new LinkedHashMap<>();
    private final Directions directions;

    private Steps(List<Step> all) {
        this.all = all;
        int[] downs = new int[all.size()];
        int[] rights = new int[all.size()];
        char[] symbols = new char[all.size()];
        int others = 0;
        for (int i = 0; i < all.size(); i++) {
            Step forward = all.get((all.size() + i) / 2);
            Step step = i % 2 == 0 ? forward.reversed() : forward;
            downs[i] = step.down();
            rights[i] = step.right();
            symbols[i] = reach(step) == 1
                    ? NEAR_SYMBOLS.charAt(4 + 3 * step.down() + step.right())
                    : OTHER_SYMBOLS.charAt(others++);
            legend.put(symbols[i], step);
        }
        this.directions = new Directions(downs, rights, new String(symbols));
    }

    /**
     * These steps and their reverses. Repeats count once.
     *
     * @throws IllegalArgumentException if there is no step or too many, or one is zero or reaches too far
     */
    public static Steps of(Collection<Step> steps) {
        Map<Integer, Step> inReadingOrder = new TreeMap<>();
        for (Step step : steps) {
            if (reach(step) == 0) {
                throw new IllegalArgumentException("the step 0,0 does not move the token");
            }
            if (reach(step) > MAX_REACH) {
                throw new IllegalArgumentException(
                        "the step " + step + " reaches further than " + MAX_REACH + " cells");
            }
            int place = step.down() * (2 * MAX_REACH + 1) + step.right();
            inReadingOrder.put(place, step);
            inReadingOrder.put(-place, step.reversed());
        }
        int count = inReadingOrder.size() / 2;
        if (count == 0 || count > MAX_STEPS) {
            throw new IllegalArgumentException(
                    "there must be 1 to " + MAX_STEPS + " steps, not counting reverses, but there are " + count);
        }
        return new Steps(List.copyOf(inReadingOrder.values()));
    }

    private static long reach(Step step) {
        return Math.max(Math.abs((long) step.down()), Math.abs((long) step.right()));
    }

    /**
     * Reads {@code side}, {@code king}, {@code knight}, or a list of rows down and columns right such as {@code 0,1;2,1}.
     *
     * @throws IllegalArgumentException for any other text, or a list that {@link #of} refuses
     */
    public static Steps parse(String text) {
        Steps named = NAMED.get(text.strip().toLowerCase(Locale.ROOT));
        if (named != null) {
            return named;
        }
        Pattern pair = Pattern.compile("\\s*([-+]?\\d{1,9})\\s*,\\s*([-+]?\\d{1,9})\\s*");
        List<Step> steps = new ArrayList<>();
        for (String item : text.split(";", -1)) {
            Matcher numbers = pair.matcher(item);
            if (!numbers.matches()) {
                throw new IllegalArgumentException((item.isBlank() ? "a step is empty" : "'" + item + "' is not a step")
                        + ": use side, king, knight, or a list of DOWN,RIGHT such as 0,1;2,1");
            }
            steps.add(new Step(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2))));
        }
        return of(steps);
    }

    /** Every step, reverses included, in the reading order of the cells that they lead to. */
    public List<Step> all() {
        return all;
    }

    /** The step that each symbol of a partner table stands for. Side steps are always {@code < > ^ v}. */
    public Map<Character, Step> legend() {
        return Collections.unmodifiableMap(legend);
    }

    /** Whether every step leads to the other colour of a checkerboard, as side steps and a knight's do. */
    public boolean changesColour() {
        return directions.changeColour();
    }

    Directions directions() {
        return directions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof Steps steps && all.equals(steps.all));
    }

    @Override
    public int hashCode() {
        return all.hashCode();
    }

    /** The one spelling of this set, which {@link #parse} reads: its name if it has one, and otherwise a list. */
    @Override
    public String toString() {
        for (Map.Entry<String, Steps> named : NAMED.entrySet()) {
            if (all.size() == named.getValue().all.size() && equals(named.getValue())) {
                return named.getKey();
            }
        }
        return all.stream().skip(all.size() / 2).map(Step::toString).collect(Collectors.joining(";"));
    }
}
