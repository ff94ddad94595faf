package io.gridmate.formats;

import io.gridmate.formats.internal.options.NameFilter;
import io.gridmate.formats.internal.options.OptionValues;
import io.gridmate.formats.internal.options.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Everything besides a file's name and content that decides its records: a value for any {@link Option}, and the
 * {@link Limits}. It is immutable. A wrong name or value throws an IllegalArgumentException whose message is fit to
 * show to the user.
 */
public final class Options {
    private final Map<Option, List<String>> stated;
    private final Limits limits;

    private Options(Map<Option, List<String>> stated, Limits limits) {
        this.stated = stated;
        this.limits = limits;
    }

    /** No option stated, and the limits of this JVM's heap. */
    public static Options defaults() {
        return new Options(new EnumMap<>(Option.class), Limits.forThisJvm());
    }

    /** A copy with this value, written as on the command line. It replaces the old one, or joins a list's others. */
    public Options with(Option option, String value) {
        List<String> values = new ArrayList<>(option.kind() == Option.Kind.LIST ? values(option) : List.of());
        values.add(option.normalize(value));
        Map<Option, List<String>> copy = new EnumMap<>(stated);
        copy.put(option, List.copyOf(values));
        return new Options(copy, limits).checked();
    }

    /** Likewise for the option with this {@link Option#key()}. */
    public Options with(String key, String value) {
        Optional<Option> option = Option.named(key);
        if (option.isEmpty()) {
            List<String> keys = Stream.of(Option.values()).map(Option::key).toList();
            throw new IllegalArgumentException("an option is one of " + keys + ", not '" + key + "'");
        }
        return with(option.get(), value);
    }

    public Options without(Option option) {
        Map<Option, List<String>> copy = new EnumMap<>(stated);
        copy.remove(option);
        return new Options(copy, limits);
    }

    /**
     * A copy in which whatever the others state takes precedence, as a file's own options do over a run's. Either of
     * {@code free} and {@code trap} there replaces both here, since the two only make sense together. The limits stay.
     */
    public Options overriddenBy(Options others) {
        Map<Option, List<String>> copy = new EnumMap<>(stated);
        if (others.stated.containsKey(Option.FREE) || others.stated.containsKey(Option.TRAP)) {
            copy.remove(Option.FREE);
            copy.remove(Option.TRAP);
        }
        copy.putAll(others.stated);
        return new Options(copy, limits).checked();
    }

    public Options withLimits(Limits newLimits) {
        return new Options(stated, newLimits);
    }

    /** Each option that has been given a value, in the table's order, with its values in their usual spelling. */
    public Map<Option, List<String>> stated() {
        return Collections.unmodifiableMap(stated);
    }

    /** An option's values: none if it is not stated, and more than one only for a list. */
    public List<String> values(Option option) {
        return stated.getOrDefault(option, List.of());
    }

    /** An option's value, or a list's first. */
    public Optional<String> value(Option option) {
        List<String> values = values(option);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    /** Whether a switch is on. */
    public boolean isOn(Option option) {
        return values(option).contains("true");
    }

    public Limits limits() {
        return limits;
    }

    /**
     * Says which of a folder's files to read, given their {@code /}-separated paths in it: those that {@code include}
     * and {@code exclude} choose, less the files that systems and tools leave behind, such as {@code .DS_Store}.
     */
    public Predicate<String> fileFilter() {
        return new NameFilter(values(Option.INCLUDE), values(Option.EXCLUDE))::accepts;
    }

    /** Every stated option and every limit. Options that could give different records give different text. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<Option, List<String>> entry : stated.entrySet()) {
            for (String value : entry.getValue()) {
                // The length keeps a value from passing for the next option.
                text.append(entry.getKey().key() + "=" + value.length() + ":" + value + " ");
            }
        }
        return text.append(limits).toString();
    }

    /** Refuses values that contradict one another. */
    private Options checked() {
        OptionValues.checkMeanings(
                value(Option.FREE).orElse(""),
                value(Option.TRAP).orElse(""),
                value(Option.TOKEN).filter(Values::isOneSymbol).orElse(""));
        if (isOn(Option.WALLS) && !value(Option.STEPS).orElse("side").equals("side")) {
            throw new IllegalArgumentException(
                    "walls need side steps, not " + value(Option.STEPS).orElseThrow());
        }
        return this;
    }
}
