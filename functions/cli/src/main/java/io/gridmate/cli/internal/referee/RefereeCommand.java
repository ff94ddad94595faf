package io.gridmate.cli.internal.referee;

import static io.gridmate.formats.Option.START;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.OptionFlags;
import io.gridmate.cli.internal.Refusal;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.cli.internal.UsageException;
import io.gridmate.cli.internal.files.GameFile;
import io.gridmate.cli.internal.files.PathArguments;
import io.gridmate.cli.internal.play.LiveGame;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code referee} command. */
@Command(
        name = "referee",
        customSynopsis = "gridmate referee [OPTION]... INPUT... -- COMMAND...",
        description = "Plays a program on each board and prints a JSON verdict for each.")
public final class RefereeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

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
    private final AtomicLong passed = new AtomicLong();

    public RefereeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<String> command = command();
        require(timeLimit >= 0.001, "--time-limit is at least 0.001 seconds");
        require(games == null || games >= 1, "--games is at least 1");
        require(threads >= 1, "--threads is at least 1");
        Options options = flags.toOptions();
        GameSeries.Settings settings = new GameSeries.Settings(
                live -> start(command, live),
                opponent,
                games == null ? OptionalInt.empty() : OptionalInt.of(games),
                seed,
                options.value(START).isPresent());
        VerdictWriter verdicts = new VerdictWriter(terminal.out());
        try (OrderedTasks tasks = new OrderedTasks(threads)) {
            for (Input input :
                    new PathArguments(options, terminal.in()).inputs(words.subList(0, words.size() - command.size()))) {
                Listing files = input.list();
                for (Optional<SourceFile> file = files.next(); file.isPresent(); file = files.next()) {
                    GameFile.forEach(
                            file.get(),
                            options,
                            (index, entry) -> tasks.add(judging(entry.result(), settings, verdicts)));
                }
            }
        }
        if (boards == 0) {
            throw new Refusal("the inputs hold no board");
        }
        terminal.err().println(passed + " of " + boards + " boards passed");
        return passed.get() == boards ? ExitStatus.OK : ExitStatus.REFUSED;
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

    private JudgedProgram start(List<String> command, LiveGame live) throws IOException {
        JudgedProgram program =
                new JudgedProgram(command, Duration.ofMillis(Math.round(1000 * timeLimit)), terminal.err());
        if (!noBoard) {
            program.sendBoard(live);
        }
        return program;
    }

    private OrderedTasks.Task judging(Result board, GameSeries.Settings settings, VerdictWriter verdicts) {
        long number = boards++;
        if (board instanceof Result.Rejected rejected) {
            return () -> () -> verdicts.write(rejected);
        }
        GameFile.reportWarnings(board, terminal);
        return () -> {
            GameSeries.Totals totals = new GameSeries(board, settings).play();
            Optional<SavedGame> saved = saveTo == null
                    ? Optional.empty()
                    : Optional.of(SavedGame.write(board, totals.lastGame().live(), saveTo, number));
            passed.addAndGet(totals.lastGame().fault().isEmpty() ? 1 : 0);
            return () -> verdicts.write(board.origin(), totals, saved);
        };
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new UsageException(otherwise);
        }
    }
}
