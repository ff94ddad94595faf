package io.gridmate.formats.internal.read.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.Option;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Warning;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Where readers put what they find. It remembers whether they found anything, and applies {@code --strict}. */
public final class BoardSink implements Consumer<Reading> {
    public static final Origin UNNAMED = origin(Optional.empty(), Optional.empty());

    private static final int NAME_LENGTH = 4096;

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

    /** The source and the index are filled in later. */
    public static Origin origin(Optional<String> name, Optional<String> tags) {
        Optional<String> cut = name.map(whole -> whole.substring(0, Math.min(whole.length(), NAME_LENGTH)));
        return new Origin("", 0, cut.map(BoardSink::encodable), tags);
    }

    /** The round trip replaces half a surrogate pair, which a record could not hold. */
    private static String encodable(String text) {
        return new String(text.getBytes(UTF_8), UTF_8);
    }

    @Override
    public void accept(Reading reading) {
        used = true;
        sink.accept(reading);
    }

    public boolean isUsed() {
        return used;
    }

    /** A remark says what was passed over beside the cells. It becomes a warning, or under --strict a rejection. */
    public void grid(Origin origin, List<Problem> remarks, Board board, Optional<Cell> start) {
        put(origin, remarks, warnings -> new Reading.Hunter(origin, warnings, board, start));
    }

    /** Puts the board that a reader makes of an array or a picture. */
    public void table(Function<ReadOptions, Board> reader) {
        attempt(UNNAMED, reader).ifPresent(board -> grid(UNNAMED, List.of(), board, Optional.empty()));
    }

    /** What a reader makes under the options. If it fails, this puts a rejection with the options that would mend it. */
    public <T> Optional<T> attempt(Origin origin, Function<ReadOptions, T> reader) {
        try {
            return Optional.of(reader.apply(options));
        } catch (BadBoard bad) {
            reject(origin, Advice.on(bad, options, reader));
            return Optional.empty();
        }
    }

    public void coins(Origin origin, List<Problem> remarks, RowAndCoins row) {
        put(origin, remarks, warnings -> new Reading.Coins(origin, warnings, row));
    }

    private void put(Origin origin, List<Problem> remarks, Function<List<Warning>, Reading> reading) {

        if (remarks.isEmpty()) {
            accept(reading.apply(List.of()));
        } else if (options.stated().isOn(Option.STRICT)) {
            Problem remark = remarks.get(0);
            String message = remark.message() + " (rejected by --strict)";
            reject(origin, new Problem(remark.code(), message, remark.line()));
        } else {
            accept(reading.apply(remarks.stream()
                    .map(remark -> new Warning(remark.code(), remark.message()))
                    .toList()));
        }
    }

    public void reject(Origin origin, Problem problem) {

        Problem safe = new Problem(problem.code(), encodable(problem.message()), problem.line(), problem.suggestions());
        accept(new Reading.Rejected(origin, safe));
    }
}
