package io.gridmate.cli.internal.referee;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.OptionFlags;
import io.gridmate.cli.internal.Refusal;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.cli.internal.files.GameFile;
import io.gridmate.cli.internal.files.PathArguments;
import io.gridmate.cli.internal.play.LiveGame;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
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
            description = "perfect (the default), which punishes any mistake, or random.")
    private OpponentKind opponent = OpponentKind.PERFECT;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the opponent's choices (default 0).")
    private long seed;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "The longest wait for a move, start-up included, and for the exit (default 10).")
    private double timeLimit = 10;

    @Option(names = "--save", paramLabel = "FOLDER", description = "Keep each game there, ready for review.")
    private @Nullable Path saveTo;

    @Mixin
    private OptionFlags.ForReading reading;

    private long boards;
    private long passed;

    public RefereeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<String> command = command();
        if (!(timeLimit >= 0.001)) {
            throw new ParameterException(spec.commandLine(), "--time-limit is at least 0.001 seconds");
        }
        Options options = reading.toOptions();
        VerdictWriter verdicts = new VerdictWriter(terminal.out());
        for (Input input : inputs(words.subList(0, words.size() - command.size()), options)) {
            Listing files = input.list();
            for (Optional<SourceFile> file = files.next(); file.isPresent(); file = files.next()) {
                GameFile.forEach(file.get(), options, (index, entry) -> judge(entry.result(), command, verdicts));
            }
        }
        if (boards == 0) {
            throw new Refusal("the inputs hold no board");
        }
        terminal.err().println(passed + " of " + boards + " boards passed");
        return passed == boards ? ExitStatus.OK : ExitStatus.REFUSED;
    }

    private List<Input> inputs(List<String> arguments, Options options) throws IOException {
        try {
            return new PathArguments(options, terminal.in()).inputs(arguments);
        } catch (IllegalArgumentException wrong) {
            throw new ParameterException(spec.commandLine(), wrong.getMessage(), wrong);
        }
    }

    /** Picocli drops the {@code --} and hands over the words on both sides of it as one list. */
    private List<String> command() {
        List<String> typed = spec.commandLine().getParseResult().originalArgs();
        List<String> command = typed.subList(typed.indexOf("--") + 1, typed.size());
        if (!typed.contains("--") || command.isEmpty() || command.size() >= words.size()) {
            throw new ParameterException(spec.commandLine(), "give the boards, then --, then the program to judge");
        }
        return command;
    }

    private void judge(Result board, List<String> command, VerdictWriter verdicts) throws IOException {
        long number = boards++;
        if (board instanceof Result.Rejected rejected) {
            verdicts.write(rejected);
            return;
        }
        GameFile.reportWarnings(board, terminal);
        GameOutcome outcome = play(LiveGame.of(board), command);
        Optional<SavedGame> saved =
                saveTo == null ? Optional.empty() : Optional.of(SavedGame.write(outcome.live(), saveTo, number));
        verdicts.write(board.origin(), outcome, saved);
        passed += outcome.fault().isEmpty() ? 1 : 0;
    }

    private GameOutcome play(LiveGame live, List<String> command) throws IOException {
        // Seeded afresh, so that a game comes out the same when its board is judged alone.
        SplittableRandom random = new SplittableRandom(seed);
        try (JudgedProgram program =
                new JudgedProgram(command, Duration.ofMillis(Math.round(1000 * timeLimit)), terminal.err())) {
            if (!noBoard) {
                program.sendBoard(live);
            }
            return new Referee(live, program, () -> opponent.choose(live, random)).judge();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
