package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.GameChoiceMixin;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Result;
import io.gridmate.tools.dialogue.LineInput;
import io.gridmate.tools.dialogue.LiveGame;
import io.gridmate.tools.dialogue.OpponentIo;
import io.gridmate.tools.dialogue.ProgramIo;
import io.gridmate.tools.dialogue.SentBoardReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code play} command. */
@Command(
        name = "play",
        description = {
            "Plays the winning side over standard input and output.",
            "It speaks first: a move, or -1 -1 to play second. Answer with one move per line, or -1 -1 to surrender."
                    + " At a terminal it draws the board."
        })
public final class PlayCommand extends Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A result or a board. Without one, it first reads 'N M' and the rows from standard input.")
    private @Nullable String file;

    @Mixin
    private GameChoiceMixin choice;

    @Override
    public Integer call() throws IOException {
        LineInput lines = new LineInput(terminal.in());
        LiveGame live = LiveGame.of(file == null ? solveSentBoard(lines) : choice.from(file, terminal));
        OpponentIo opponent =
                facesPerson() ? new PersonIo(live, lines, terminal) : new ProgramIo(live, lines, terminal.out());
        opponent.playWinningSide();
        return ExitStatus.OK;
    }

    /** The sent board states its own rules, so of the options only the start applies. */
    private Result solveSentBoard(LineInput lines) throws IOException {
        for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
            require(given.longestName().equals("--start"), given.longestName() + " needs a FILE");
        }
        Analyzer solver = new Analyzer(choice.options());
        if (facesPerson()) {
            terminal.println("Type a board: its size as N M, then N rows of . and #. Or type a row of A and B.");
        }
        return solver.solve(new SentBoardReader(lines).read());
    }

    private boolean facesPerson() {
        return terminal.isInteractive(Terminal.Stream.IN) && terminal.isInteractive(Terminal.Stream.OUT);
    }
}
