package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.GameChoiceMixin;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.engine.IllegalMoveException;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Result;
import io.gridmate.tools.Refusal;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LineInput;
import io.gridmate.tools.dialogue.LiveGame;
import io.gridmate.tools.dialogue.SentBoard;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;

/** The {@code play} command. */
@Command(
        name = "play",
        description = {
            "Plays the winning side over standard input and output.",
            "It speaks first: a move, or -1 -1 to play second. Answer with one move per line, or -1 -1 to surrender."
                    + " At a terminal it draws the board."
        })
public final class PlayCommand extends Subcommand {

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A result or a board. Without one, it first reads 'N M' and the rows from standard input.")
    private @Nullable String file;

    @Mixin
    private GameChoiceMixin choice;

    @Override
    public Integer call() throws IOException {
        LineInput lines = new LineInput(terminal.in(), "standard input");
        LiveGame live = LiveGame.of(file == null ? solveSentBoard(lines) : choice.from(file, terminal));
        if (facesPerson()) {
            PersonIo person = new PersonIo(live, lines, terminal);
            playWinningSide(live, person::tell, person::takeTurn);
            person.finish();
        } else {
            playWinningSide(live, move -> terminal.println(move.toString()), () -> takeProgramsTurn(live, lines));
        }
        return ExitStatus.OK;
    }

    /** The turn plays the opponent's move, or returns false if it gives up instead. */
    private static void playWinningSide(LiveGame live, IOConsumer<DialogueMove> tell, IOSupplier<Boolean> turn)
            throws IOException {
        do {
            Optional<DialogueMove> move = live.winningMove(); // Empty only when choosing to play second.
            move.ifPresent(live::play);
            tell.accept(move.orElse(DialogueMove.NONE));
        } while (!live.endsWithoutSurrender() && turn.get() && !live.endsWithoutSurrender());
    }

    private static boolean takeProgramsTurn(LiveGame live, LineInput lines) throws IOException {
        DialogueMove move = lines.nextMove()
                .orElseThrow(() -> new Refusal("standard input ended before the game did; -1 -1 surrenders"));
        try {
            if (!move.isNone()) {
                live.play(move);
            }
            return !move.isNone();
        } catch (IllegalMoveException illegal) {
            throw lines.refusal(lines.number(), "illegal move: " + illegal.getMessage());
        }
    }

    /** The sent board states its own rules, so of the options only the start applies. */
    private Result solveSentBoard(LineInput lines) throws IOException {
        for (OptionSpec given : spec.commandLine().getParseResult().matchedOptions()) {
            require(given.longestName().equals("--start"), given.longestName() + " needs a FILE");
        }
        Analyzer solver = new Analyzer(choice.options());
        if (facesPerson()) {
            terminal.println("Type a board: its size as N M, then N rows of . and #. Or type a row of A and B.");
        }
        return solver.solve(new SentBoard(lines).read());
    }

    private boolean facesPerson() {
        return terminal.isInteractive(Terminal.Stream.IN) && terminal.isInteractive(Terminal.Stream.OUT);
    }
}
