package io.gridmate.tools.referee;

import com.fasterxml.jackson.jr.ob.JSON;
import io.gridmate.formats.ControlCharacters;
import io.gridmate.formats.Result;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Judges a program on one board at a time. Any number of threads may share it.
 *
 * @param games how many to play on each board; if empty, as many as still teach the referee something
 * @param fixedStart whether the program must open where the board's strategy does
 * @param saveTo where each board's last game is kept
 */
public record BoardJudge(
        Program program,
        OpponentKind opponent,
        OptionalInt games,
        long seed,
        boolean fixedStart,
        Optional<SavedGames> saveTo) {
    /**
     * The program on trial.
     *
     * @param command the program and its arguments, which no shell sees
     * @param timeLimit the longest wait for a move, and for the exit
     * @param errors takes the program's standard error, with control characters spelled out
     */
    public record Program(List<String> command, boolean readsBoard, Duration timeLimit, Consumer<String> errors) {}

    /** How the referee plays against the program. */
    public enum OpponentKind {
        /** Any legal move. */
        RANDOM,
        /** A winning move whenever there is one, and otherwise one that gives the program a chance to go wrong. */
        PERFECT
    }

    /** How a board went, and the same as one line of JSON. */
    public record Verdict(boolean passed, String json) {}

    /** The number is the board's place among all those judged, which names its saved game. */
    public Verdict judge(Result board, long number) throws IOException, InterruptedException {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("source", board.origin().source());
        fields.put("index", board.origin().index());
        board.origin().name().ifPresent(name -> fields.put("name", name));
        boolean passed = false;
        if (board instanceof Result.Rejected rejected) {
            fields.put("verdict", "rejected");
            fields.put("code", rejected.problem().code());
            fields.put("message", rejected.problem().message());
        } else {
            GameSeries series = new GameSeries(board, this);
            Referee last = series.play();
            passed = last.passed();
            last.describe(fields);
            if (saveTo.isPresent()) {
                fields.put(
                        "boardFile",
                        saveTo.get().saveBoard(board, last.live, number).toString());
                fields.put(
                        "movesFile", saveTo.get().saveMoves(last.live, number).toString());
            }
            series.describe(fields);
        }
        return new Verdict(
                passed, ControlCharacters.escape(new String(JSON.std.asBytes(fields), StandardCharsets.UTF_8)));
    }
}
