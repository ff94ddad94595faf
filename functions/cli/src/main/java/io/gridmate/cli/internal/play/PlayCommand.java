package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.GameChoiceMixin;
import io.gridmate.cli.internal.Terminal;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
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
public final class PlayCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A result or a board. Without one, it first reads 'N M' and the rows from standard input.")
    private @Nullable String file;

    @Mixin
    private GameChoiceMixin choice;

    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        LineInput lines = new LineInput(terminal.in());
        LiveGame live = file == null ? readSentBoard(lines) : LiveGame.of(choice.from(file, terminal));
        OpponentIo opponent =
                facesPerson() ? new PersonIo(live, lines, terminal) : new ProgramIo(live, lines, terminal);
        do {
            Optional<DialogueMove> move = live.winningMove(); // Empty only when choosing to play second.
            move.ifPresent(live::play);
            opponent.tell(move.orElse(DialogueMove.NONE));
        } while (!live.endsWithoutSurrender() && opponent.takeTurn() && !live.endsWithoutSurrender());
        opponent.finish();
        return ExitStatus.OK;
    }

    private LiveGame readSentBoard(LineInput lines) throws IOException {
        var given = command.commandLine().getParseResult().matchedOptions();
        if (!given.isEmpty()) {
            throw new ParameterException(command.commandLine(), given.get(0).longestName() + " needs a FILE");
        }
        if (facesPerson()) {
            terminal.println("Type a board: its size as N M, then N rows of . and #. Or type a row of A and B.");
        }
        return new SentBoardReader(lines).read();
    }

    private boolean facesPerson() {
        return terminal.isInteractive(Terminal.Stream.IN) && terminal.isInteractive(Terminal.Stream.OUT);
    }
}
