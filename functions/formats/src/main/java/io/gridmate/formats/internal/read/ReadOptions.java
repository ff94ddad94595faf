package io.gridmate.formats.internal.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What the user says about a file that the file cannot say for itself. Every way to make one throws
 * IllegalArgumentException for a wrong value, with a message that is fit to show.
 */
public record ReadOptions(
        Optional<String> free,
        Optional<String> trap,
        Game game,
        Header header,
        boolean strict,
        List<String> include,
        List<String> exclude,
        Limits limits) {

    /** The names that {@link #with} takes: those of the command line, without the dashes. */
    public static final List<String> NAMES = List.of("free", "trap", "game", "header", "strict", "include", "exclude");

    public enum Game {
        AUTO,
        HUNTER,
        ROW_AND_COINS;

        public static Game named(String word) {
            return switch (word.toLowerCase(Locale.ROOT)) {
                case "auto" -> AUTO;
                case "hunter" -> HUNTER;
                case "row-and-coins" -> ROW_AND_COINS;
                default -> throw wrong("game is hunter, row-and-coins or auto", word);
            };
        }
    }

    public enum Header {
        AUTO,
        YES,
        NO;

        public static Header named(String word) {
            return switch (word.toLowerCase(Locale.ROOT)) {
                case "auto" -> AUTO;
                case "yes", "true" -> YES;
                case "no", "false", "none" -> NO;
                default -> throw wrong("header is yes, no or auto", word);
            };
        }
    }

    public ReadOptions {
        checkSymbols("free", free);
        checkSymbols("trap", trap);
        if (free.isPresent() && trap.isPresent()) {
            checkDisjoint(free.get(), trap.get());
        }
        include = List.copyOf(include);
        exclude = List.copyOf(exclude);
        NameFilter.check(include);
        NameFilter.check(exclude);
    }

    public static ReadOptions defaults() {
        return new ReadOptions(
                Optional.empty(),
                Optional.empty(),
                Game.AUTO,
                Header.AUTO,
                false,
                List.of(),
                List.of(),
                Limits.forThisJvm());
    }

    /** Sets one of {@link #NAMES} from its text. A glob is added to those already there. */
    public ReadOptions with(String name, String value) {
        return switch (name) {
            case "free" -> withSymbols(Optional.of(value), trap);
            case "trap" -> withSymbols(free, Optional.of(value));
            case "game" -> new ReadOptions(free, trap, Game.named(value), header, strict, include, exclude, limits);
            case "header" -> new ReadOptions(free, trap, game, Header.named(value), strict, include, exclude, limits);
            case "strict" -> new ReadOptions(free, trap, game, header, truth(value), include, exclude, limits);
            case "include" -> new ReadOptions(free, trap, game, header, strict, plus(include, value), exclude, limits);
            case "exclude" -> new ReadOptions(free, trap, game, header, strict, include, plus(exclude, value), limits);
            default -> throw wrong("a reading option is one of " + NAMES, name);
        };
    }

    /** Replaces both sets at once, as a file's own symbols replace a default pair. */
    public ReadOptions withSymbols(Optional<String> newFree, Optional<String> newTrap) {
        return new ReadOptions(newFree, newTrap, game, header, strict, include, exclude, limits);
    }

    public ReadOptions withLimits(Limits newLimits) {
        return new ReadOptions(free, trap, game, header, strict, include, exclude, newLimits);
    }

    /** Every option and limit. Unequal options give unequal text, so work may be skipped on the strength of it. */
    @Override
    public String toString() {
        return "free=" + counted(free.isPresent() ? List.of(free.get()) : List.of())
                + " trap=" + counted(trap.isPresent() ? List.of(trap.get()) : List.of())
                + " game=" + game + " header=" + header + " strict=" + strict
                + " include=" + counted(include) + " exclude=" + counted(exclude) + " " + limits;
    }

    private static String counted(List<String> values) {
        StringBuilder text = new StringBuilder("[");
        for (String value : values) {
            text.append(value.length()).append(':').append(value);
        }
        return text.append(']').toString();
    }

    private static void checkSymbols(String name, Optional<String> symbols) {
        if (symbols.isEmpty()) {
            return;
        }
        if (symbols.get().isEmpty()) {
            throw new IllegalArgumentException(name + " needs at least one symbol");
        }
        for (char symbol : symbols.get().toCharArray()) {
            if (Character.isISOControl(symbol)) {
                throw new IllegalArgumentException(name + " holds a control character, which cannot be a cell");
            }
        }
    }

    private static void checkDisjoint(String free, String trap) {
        for (int symbol : free.codePoints().toArray()) {
            if (trap.indexOf(symbol) >= 0 && !Characters.isSelector(symbol)) {
                throw new IllegalArgumentException("'" + Character.toString(symbol) + "' is both free and a trap");
            }
        }
    }

    private static boolean truth(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw wrong("strict is true or false", word);
        };
    }

    private static List<String> plus(List<String> globs, String glob) {
        List<String> all = new ArrayList<>(globs);
        all.add(glob);
        return all;
    }

    private static IllegalArgumentException wrong(String rule, String word) {
        return new IllegalArgumentException(rule + ", not '" + word + "'");
    }
}
