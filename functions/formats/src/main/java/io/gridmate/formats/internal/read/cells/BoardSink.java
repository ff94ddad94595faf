package io.gridmate.formats.internal.read.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Where readers put what they find. It remembers whether they found anything, and applies {@code --strict}. */
public final class BoardSink {
    public static final int NAME_LENGTH = 4096;
    public static final Origin UNNAMED = origin(Optional.empty(), Optional.empty());

    private final Consumer<Reading> sink;
    private final ReadOptions options;
    private boolean used;

    public BoardSink(Consumer<Reading> sink, ReadOptions options) {
        this.sink = sink;
        this.options = options;
    }

    public static Reading rejection(Problem problem) {
        return new Reading.Rejected(UNNAMED, problem);
    }

    public boolean isUsed() {
        return used;
    }

    /** A doubt is a choice that a reader made. It becomes a warning, or under --strict a rejection. */
    public void grid(Origin origin, List<Problem> doubts, Board board) {
        put(new Reading.Hunter(origin, warnings(doubts), board), doubts);
    }

    public void coins(Origin origin, List<Problem> doubts, RowAndCoins row) {
        List<Problem> all = new ArrayList<>(doubts);
        if (!options.rules().isClassic() || options.walls()) {
            all.add(ErrorCode.IGNORED_OPTION.problem("--steps, --token and --walls do not apply to row and coins"));
        }
        put(new Reading.Coins(origin, warnings(all), row), all);
    }

    public void reject(Origin origin, Problem problem) {
        put(new Reading.Rejected(origin, problem), List.of());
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
        return doubts.isEmpty()
                ? List.of()
                : doubts.stream()
                        .map(doubt -> new Warning(doubt.code(), doubt.message()))
                        .toList();
    }

    /** The source and the index are filled in later. The round trip replaces half a surrogate pair. */
    public static Origin origin(Optional<String> name, Optional<String> tags) {
        Optional<String> cut = name.map(whole -> whole.substring(0, Math.min(whole.length(), NAME_LENGTH)));
        return new Origin("", 0, cut.map(text -> new String(text.getBytes(UTF_8), UTF_8)), tags);
    }
}
