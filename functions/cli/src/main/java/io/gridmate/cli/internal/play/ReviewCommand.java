package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.terminal.UsageException.require;
import static io.gridmate.formats.Option.START;

import io.gridmate.cli.internal.arguments.GameChoiceMixin;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Refusal;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.formats.Result;
import io.gridmate.formats.ReviewWriter;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code review} command. */
@Command(name = "review", description = "Tells who wins a hunter game from here, how, and which moves were mistakes.")
public final class ReviewCommand extends Subcommand {
    @Parameters(paramLabel = "BOARD", description = "A board or a result.")
    private String board;

    @Option(
            names = "--moves",
            required = true,
            paramLabel = "FILE",
            description = "One ROW COL per line, the placement first; - for standard input.")
    private String moves = "-";

    @Option(
            names = "--most-listed",
            paramLabel = "N",
            description =
                    "List at most N winning or better moves in one place, and count the rest. Default: list them all.")
    private int mostListed = Integer.MAX_VALUE;

    @Mixin
    private GameChoiceMixin choice;

    @Override
    public Integer call() throws IOException {
        require(mostListed >= 0, "--most-listed is 0 or more, not " + mostListed);
        if (!(choice.from(board, terminal) instanceof Result.Hunter hunt)) {
            throw new Refusal(board + ": this is row and coins, and review takes hunter games");
        }
        MovesFile game = readMoves();
        if (choice.options().value(START).isPresent()) {
            hunt.strategy().start().ifPresent(game::requireOpening);
        }
        ReviewWriter.write(game.reviewOn(hunt.strategy()), mostListed, terminal.out());
        return ExitStatus.OK;
    }

    private MovesFile readMoves() throws IOException {
        if (moves.equals("-")) {
            return new MovesFile(terminal.in(), "standard input");
        }
        try (InputStream in = new FileInputStream(moves)) {
            return new MovesFile(in, moves);
        }
    }
}
