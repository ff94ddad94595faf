package io.gridmate.formats.internal.read.cells;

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
public final class BoardSink {
    private static final int NAME_LENGTH = 4096;

    private final Consumer<Reading> sink;
    private final ReadOptions options;
    private boolean used;

    public BoardSink(Consumer<Reading> sink, ReadOptions options) {
        this.sink = sink;
        this.options = options;
    }

    public static Reading rejection(Problem problem) {
        return new Reading.Rejected(origin(Optional.empty()), problem);
    }

    public boolean isUsed() {
        return used;
    }

    /** A doubt is a choice that a reader made. It becomes a warning, or under --strict a rejection. */
    public void grid(Optional<String> name, List<Problem> doubts, Board board) {
        put(new Reading.Hunter(origin(name), warnings(doubts), board), doubts);
    }

    public void coins(Optional<String> name, List<Problem> doubts, RowAndCoins row) {
        put(new Reading.Coins(origin(name), warnings(doubts), row), doubts);
    }

    public void reject(Optional<String> name, Problem problem) {
        put(new Reading.Rejected(origin(name), problem), List.of());
    }

    private void put(Reading reading, List<Problem> doubts) {
        used = true;
        if (doubts.isEmpty() || !options.strict()) {
            sink.accept(reading);
        } else {
            Problem doubt = doubts.get(0);
            Problem problem = new Problem(doubt.code(), doubt.message() + " (rejected by --strict)", doubt.line());
            sink.accept(new Reading.Rejected(reading.origin(), problem));
        }
    }

    private static List<Warning> warnings(List<Problem> doubts) {
        return doubts.stream()
                .map(doubt -> new Warning(doubt.code(), doubt.message()))
                .toList();
    }

    /** The source and the index are filled in later. The round trip replaces half a surrogate pair. */
    private static Origin origin(Optional<String> name) {
        Optional<String> cut = name.map(whole -> whole.substring(0, Math.min(whole.length(), NAME_LENGTH)));
        return new Origin("", 0, cut.map(text -> new String(text.getBytes(UTF_8), UTF_8)));
    }
}
