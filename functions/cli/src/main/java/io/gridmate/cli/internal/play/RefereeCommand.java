package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.terminal.UsageException.require;
import static io.gridmate.formats.Option.START;

import io.gridmate.cli.internal.arguments.GameInput;
import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.engine.Hunter;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.analysis.HeapBudget;
import io.gridmate.pipeline.analysis.OrderedPool;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.tools.Refusal;
import io.gridmate.tools.referee.BoardJudge;
import io.gridmate.tools.referee.BoardJudge.OpponentKind;
import io.gridmate.tools.referee.SavedGames;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code referee} command. */
@Command(
        name = "referee",
        customSynopsis = "gridmate referee [OPTION]... INPUT... -- COMMAND...",
        description = "Plays a program on each board and prints a JSON verdict for each.")
public final class RefereeCommand extends Subcommand {

    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "Boards as analyze takes them, or result files; then --, and the program with its arguments.")
    private List<String> words;

    @Option(names = "--no-board", description = "Do not send the board: the program holds a strategy already.")
    private boolean noBoard;

    @Option(
            names = "--opponent",
            paramLabel = "KIND",
            description = "perfect (the default), which probes for mistakes and punishes them, or random.")
    private OpponentKind opponent = OpponentKind.PERFECT;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games per board, unless one has a fault (default: up to 50, or 1 with --opponent random).")
    private @Nullable Integer games;

    @Option(names = "--threads", paramLabel = "N", description = "Boards played at once (default: one per processor).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the opponent's choices (default 0).")
    private long seed;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "The longest wait for a move, start-up included, and for the exit (default 10).")
    private double timeLimit = 10;

    @Option(
            names = "--save",
            paramLabel = "FOLDER",
            description = "Keep each board's last game there, ready for review.")
    private @Nullable Path saveTo;

    @Mixin
    private OptionFlags.ForPlaying flags;

    private long boards;
    private long passed;

    @Override
    public Integer call() throws IOException {
        List<String> command = command();
        require(timeLimit >= 0.001, "--time-limit is at least 0.001 seconds");
        require(games == null || games >= 1, "--games is at least 1");
        require(threads >= 1, "--threads is at least 1");
        Options options = flags.toOptions();
        BoardJudge judge = new BoardJudge(
                new BoardJudge.Program(
                        command, !noBoard, Duration.ofMillis(Math.round(1000 * timeLimit)), terminal.err()::print),
                opponent,
                games == null ? OptionalInt.empty() : OptionalInt.of(games),
                seed,
                options.value(START).isPresent(),
                saveTo == null ? Optional.empty() : Optional.of(savedGamesIn(saveTo)));
        try (OrderedPool<BoardJudge.Verdict> pool = new OrderedPool<>(
                Threads.pool("referee", threads),
                HeapBudget.forBoards(options.limits()),
                2 * threads - 1,
                this::print)) {
            try {
                judgeAll(words.subList(0, words.size() - command.size()), options, judge, pool);
            } finally {
                pool.finish(); // The boards before a damaged one still get their verdicts.
            }
        }
        if (boards == 0) {
            throw new Refusal("the inputs hold no board");
        }
        terminal.err().println(passed + " of " + boards + " boards passed");
        return passed == boards ? ExitStatus.OK : ExitStatus.REFUSED;
    }

    /** Picocli drops the {@code --} and hands over the words on both sides of it as one list. */
    private List<String> command() {
        List<String> typed = spec.commandLine().getParseResult().originalArgs();
        List<String> command = typed.subList(typed.indexOf("--") + 1, typed.size());
        require(
                typed.contains("--") && !command.isEmpty() && command.size() < words.size(),
                "give the boards, then --, then the program to judge");
        return command;
    }

    private static SavedGames savedGamesIn(Path folder) throws IOException {
        String cause = " holds numbered boards or moves that --save could replace; move them, or choose another folder";
        return SavedGames.in(folder).orElseThrow(() -> new UsageException(folder + cause));
    }

    private void judgeAll(List<String> inputs, Options options, BoardJudge judge, OrderedPool<BoardJudge.Verdict> pool)
            throws IOException {
        PathArguments places = new PathArguments(options, pool.finishingWhenIdle(terminal.in(), () -> {}));
        for (Input input : places.inputs(inputs)) {
            for (SourceFile file : input.list()) {
                GameInput.forEach(file, options, (index, entry) -> add(entry.get(), judge, pool));
            }
        }
        places.reportPassedOver(terminal);
    }

    private void add(Result board, BoardJudge judge, OrderedPool<BoardJudge.Verdict> pool) throws IOException {
        long number = boards++;
        if (!(board instanceof Result.Rejected)) {
            GameInput.reportWarnings(board, terminal);
        }
        long heap = board instanceof Result.Hunter hunter
                ? Hunter.heapNeeded(hunter.strategy().board())
                : 0;
        pool.add(heap, () -> judge.judge(board, number));
    }

    private void print(BoardJudge.Verdict verdict) throws IOException {
        passed += verdict.passed() ? 1 : 0;
        terminal.println(verdict.json());
    }
}
