package io.gridmate.formats.internal.read;

import java.util.List;
import java.util.Optional;

/** What the user says about a file that the file cannot say for itself. */
public record ReadOptions(
        Optional<String> free,
        Optional<String> trap,
        Game game,
        Header header,
        boolean strict,
        List<String> include,
        List<String> exclude,
        Limits limits) {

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
}
