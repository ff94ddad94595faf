package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds options that would mend a rejection. It runs only after a failure, and suggests nothing that it has not seen
 * read the board.
 */
public final class Advice {
    /** With more unexplained values than this, the text is hardly a board of two kinds of cell. */
    private static final int MOST_UNKNOWN = 8;

    private static final List<Option> REPEATED = List.of(
            Option.FREE,
            Option.TRAP,
            Option.GAME,
            Option.HEADER,
            Option.BLANK_LINES,
            Option.STEPS,
            Option.TOKEN,
            Option.WALLS,
            Option.START);

    private Advice() {}

    /** The failure's problem, with a suggestion for each candidate under which the reader throws no {@link BadBoard}. */
    public static Problem on(BadBoard failure, ReadOptions options, Function<ReadOptions, ?> reader) {
        List<Map<String, String>> suggestions = new ArrayList<>();
        for (Map<Option, String> change : changesFor(failure, options)) {
            changed(options.stated(), change)
                    .filter(candidate -> succeeds(() -> reader.apply(ReadOptions.of(candidate))))
                    .map(Advice::toSuggestion)
                    .filter(suggestion -> !suggestions.contains(suggestion))
                    .ifPresent(suggestions::add);
        }
        Problem problem = failure.problem();
        return new Problem(problem.code(), problem.message(), problem.line(), suggestions);
    }

    /** Whether an attempt to read a board ends without a failure. */
    public static boolean succeeds(Supplier<?> attempt) {
        try {
            return attempt.get() != null;
        } catch (BadBoard stillBad) {
            return false;
        }
    }

    private static List<Map<Option, String>> changesFor(BadBoard failure, ReadOptions options) {
        Alphabet alphabet = options.alphabet();
        List<Map<Option, String>> ofValues = statements(failure.values(), alphabet);
        return switch (failure.code()) {
            case AMBIGUOUS_HEADER -> each(Option.HEADER, "yes", "no");
            case BAD_HEADER -> options.says(Option.HEADER, "yes") ? each(Option.HEADER, "auto") : List.of();
            case AMBIGUOUS_BLANK_LINE -> combined(each(Option.BLANK_LINES, "split", "ignore"), ofValues);
            case AMBIGUOUS_SPACES -> joined(ofValues, statements(withoutBlank(failure.values()), alphabet));
            case WRONG_GAME -> each(Option.GAME, "auto");
            case BAD_WALLS -> each(Option.WALLS, "false");
            case WALL_ART -> joined(each(Option.WALLS, "true"), ofValues);
            case IGNORED_OPTION -> List.of(failure.remedy());
            case TOO_FEW_ROWS, TOO_MANY_ROWS, BAD_TOKEN, CELL_LIMIT, HEAP_LIMIT -> List.of();
            default -> ofValues;
        };
    }

    private static List<Map<Option, String>> each(Option option, String... words) {
        return Stream.of(words).map(word -> Map.of(option, word)).toList();
    }

    private static List<Map<Option, String>> combined(List<Map<Option, String>> some, List<Map<Option, String>> more) {
        if (more.isEmpty()) {
            return some;
        }
        return some.stream()
                .flatMap(one -> more.stream().map(other -> {
                    Map<Option, String> both = new EnumMap<>(one);
                    both.putAll(other);
                    return both;
                }))
                .toList();
    }

    /** Ways to state every value. Those with a stated or customary meaning keep it, and the rest go together. */
    private static List<Map<Option, String>> statements(List<String> values, Alphabet alphabet) {
        List<String> free = new ArrayList<>();
        List<String> traps = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (String value : values) {
            boolean usualTrap = alphabet.usual().isTrap(value) && traps.stream().noneMatch(alphabet.usual()::isTrap);
            boolean usualFree = alphabet.usual().isFree(value) || value.equals(Alphabet.BLANK);
            if (alphabet.states(value) || usualTrap || usualFree) {
                boolean isTrap = alphabet.states(value) ? alphabet.trap().has(value) : usualTrap;
                (isTrap ? traps : free).add(value);
            } else {
                unknown.add(value);
            }
        }
        boolean spacesMayPartValues =
                values.contains(Alphabet.BLANK) && unknown.stream().anyMatch(Values::isNumber);
        if (values.isEmpty()
                || unknown.size() > MOST_UNKNOWN
                || spacesMayPartValues
                || unknown.stream().anyMatch(Values::isMissing)) {
            return List.of();
        } else if (unknown.size() == values.size()) {
            Collections.swap(unknown, 0, Math.max(0, unknown.indexOf("0")));
            List<String> rest = unknown.subList(1, unknown.size());
            return List.of(statement(unknown.subList(0, 1), rest), statement(rest, unknown.subList(0, 1)));
        }
        List<Map<Option, String>> ways = new ArrayList<>();
        if (unknown.size() == 1 && Values.isOneSymbol(unknown.get(0)) && !free.isEmpty()) {
            ways.add(Map.of(Option.TOKEN, unknown.get(0)));
        }
        if (!traps.isEmpty() || unknown.isEmpty()) {
            ways.add(statement(joined(free, unknown), traps));
        }
        if (!free.isEmpty()) {
            ways.add(statement(free, joined(traps, unknown)));
        }
        return ways;
    }

    private static List<String> withoutBlank(List<String> values) {
        return values.stream().filter(value -> !value.isBlank()).toList();
    }

    private static <T> List<T> joined(List<T> some, List<T> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }

    /** Both options are always given, so that a suggestion replaces whichever were stated. */
    private static Map<Option, String> statement(List<String> free, List<String> traps) {
        return Map.of(
                Option.FREE, free.isEmpty() ? "." : spelled(free), Option.TRAP, traps.isEmpty() ? "#" : spelled(traps));
    }

    private static String spelled(List<String> values) {
        boolean asList =
                values.stream().allMatch(Values::isNumber) || !values.stream().allMatch(Values::isOneSymbol);
        return String.join(asList ? "," : "", values.stream().sorted().toList());
    }

    private static Optional<Options> changed(Options stated, Map<Option, String> change) {
        try {
            Options own = Options.defaults();
            for (Map.Entry<Option, String> entry : change.entrySet()) {
                own = own.with(entry.getKey(), entry.getValue());
            }
            return Optional.of(stated.overriddenBy(own));
        } catch (IllegalArgumentException notAnOption) {
            return Optional.empty();
        }
    }

    /** A suggestion repeats the other options that shape the board, so that it works on its own. */
    private static Map<String, String> toSuggestion(Options options) {
        Map<String, String> suggestion = new LinkedHashMap<>();
        REPEATED.forEach(option -> options.value(option).ifPresent(value -> suggestion.put(option.key(), value)));
        return Collections.unmodifiableMap(suggestion);
    }
}
