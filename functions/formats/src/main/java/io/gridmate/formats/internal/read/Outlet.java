package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Warning;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Where readers put what they find. It remembers whether they found anything, and applies {@code --strict}. */
final class Outlet {
    private static final int NAME_LENGTH = 4096;

    private final Consumer<Reading> sink;
    private final ReadOptions options;
    private boolean used;

    Outlet(Consumer<Reading> sink, ReadOptions options) {
        this.sink = sink;
        this.options = options;
    }

    /** Only {@link BoardFile} knows a board's source and number, so until then an origin holds just the name. */
    static Origin origin(Optional<String> name) {
        return new Origin("", 0, name);
    }

    boolean isUsed() {
        return used;
    }

    /** Doubts are the choices that the reader made: warnings, or under --strict the cause of a rejection. */
    void grid(Optional<String> name, List<Problem> doubts, Board board) {
        if (passes(name, doubts)) {
            put(new Reading.Hunter(origin(tidy(name)), warnings(doubts), board));
        }
    }

    void coins(Optional<String> name, List<Problem> doubts, RowAndCoins row) {
        if (passes(name, doubts)) {
            put(new Reading.Coins(origin(tidy(name)), warnings(doubts), row));
        }
    }

    void reject(Optional<String> name, Problem problem) {
        put(new Reading.Rejected(origin(tidy(name)), problem));
    }

    void reject(Problem problem) {
        reject(Optional.empty(), problem);
    }

    private void put(Reading reading) {
        used = true;
        sink.accept(reading);
    }

    private boolean passes(Optional<String> name, List<Problem> doubts) {
        if (doubts.isEmpty() || !options.strict()) {
            return true;
        }
        Problem doubt = doubts.get(0);
        reject(name, new Problem(doubt.code(), doubt.message() + " (rejected by --strict)", doubt.line()));
        return false;
    }

    private static List<Warning> warnings(List<Problem> doubts) {
        if (doubts.isEmpty()) {
            return List.of();
        }
        return doubts.stream()
                .map(doubt -> new Warning(doubt.code(), doubt.message()))
                .toList();
    }

    /** Cuts a name to length. The round trip replaces half a surrogate pair, which UTF-8 cannot hold. */
    private static Optional<String> tidy(Optional<String> name) {
        if (name.isEmpty()) {
            return name;
        }
        String cut = name.get().substring(0, Math.min(name.get().length(), NAME_LENGTH));
        return Optional.of(new String(cut.getBytes(UTF_8), UTF_8));
    }
}
