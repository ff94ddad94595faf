package io.gridmate.tools.referee;

import io.gridmate.formats.Result;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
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

    /** How a board went, and the same as one line of JSON. */
    public record Verdict(boolean passed, String json) {}

    /** The number is the board's place among all those judged, which names its saved game. */
    public Verdict judge(Result board, long number) throws IOException, InterruptedException {
        VerdictWriter writer = new VerdictWriter(board.origin());
        if (board instanceof Result.Rejected rejected) {
            return new Verdict(false, writer.describe(rejected.problem()));
        }
        GameSeries.Totals totals = new GameSeries(board, this).play();
        Optional<SavedGames.Pair> saved = saveTo.isEmpty()
                ? Optional.empty()
                : Optional.of(saveTo.get().save(board, totals.lastGame().live(), number));
        return new Verdict(totals.lastGame().fault().isEmpty(), writer.describe(totals, saved));
    }
}
