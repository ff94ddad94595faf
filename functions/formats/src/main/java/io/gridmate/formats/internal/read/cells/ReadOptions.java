package io.gridmate.formats.internal.read.cells;

import io.gridmate.engine.Steps;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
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
        Rules rules,
        boolean walls,
        boolean hasStart,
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
        Steps steps = options.value(Option.STEPS).map(Steps::parse).orElse(Steps.SIDE);
        return new ReadOptions(
                options.value(Option.FREE),
                options.value(Option.TRAP),
                Game.valueOf(constantName(options.value(Option.GAME))),
                Header.valueOf(constantName(options.value(Option.HEADER))),
                options.isOn(Option.STRICT),
                new Rules(steps, options.value(Option.TOKEN)),
                options.isOn(Option.WALLS),
                options.value(Option.START).isPresent(),
                options.values(Option.INCLUDE),
                options.values(Option.EXCLUDE),
                new SizeLimits(options.limits(), steps));
    }

    /** Throws IllegalArgumentException if the options give one symbol or value two meanings. */
    public static void checkSymbols(Options options) {
        String free = options.value(Option.FREE).orElse("");
        String trap = options.value(Option.TRAP).orElse("");
        String token = options.value(Option.TOKEN).filter(Values::isOneSymbol).orElse("");
        if (trap.isEmpty()) {
            return;
        }
        StatedCells traps = StatedCells.of(trap, free);
        Optional<String> shared = StatedCells.of(free, trap).sharedWith(traps);
        if (shared.isPresent()) {
            throw new IllegalArgumentException("'" + shared.get() + "' is both free and a trap");
        } else if (StatedCells.of(token, trap).sharedWith(traps).isPresent()) {
            throw new IllegalArgumentException("'" + token + "' is both the token and a trap");
        }
    }

    private static String constantName(Optional<String> word) {
        return word.orElse("auto").toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
