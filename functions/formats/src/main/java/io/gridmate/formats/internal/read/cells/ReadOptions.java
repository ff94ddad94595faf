package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The {@link Options} that concern the readers, as typed values. */
public record ReadOptions(
        Optional<String> free,
        Optional<String> trap,
        Game game,
        Header header,
        boolean strict,
        List<String> include,
        List<String> exclude,
        SizeLimits limits) {
    public enum Game {
        AUTO,
        HUNTER,
        ROW_AND_COINS
    }

    public enum Header {
        AUTO,
        YES,
        NO
    }

    public static ReadOptions of(Options options) {
        return new ReadOptions(
                options.value(Option.FREE),
                options.value(Option.TRAP),
                Game.valueOf(constantName(options.value(Option.GAME))),
                Header.valueOf(constantName(options.value(Option.HEADER))),
                options.isOn(Option.STRICT),
                options.values(Option.INCLUDE),
                options.values(Option.EXCLUDE),
                new SizeLimits(options.limits()));
    }

    public static void checkDisjoint(String free, String trap) {
        for (int symbol : free.codePoints().toArray()) {
            if (trap.indexOf(symbol) >= 0 && !Characters.isSelector(symbol)) {
                throw new IllegalArgumentException("'" + Character.toString(symbol) + "' is both free and a trap");
            }
        }
    }

    private static String constantName(Optional<String> word) {
        return word.orElse("auto").toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
