package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.terminal.UsageException.require;
import static io.gridmate.formats.Option.START;

import io.gridmate.cli.internal.arguments.GameChoiceMixin;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.engine.Cell;
import io.gridmate.engine.IllegalMoveException;
import io.gridmate.engine.Review;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.Result;
import io.gridmate.formats.ReviewWriter;
import io.gridmate.tools.Refusal;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LineInput;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        require(!board.equals("-") || !moves.equals("-"), "standard input ('-') can be read only once");
        if (!(choice.from(board, terminal) instanceof Result.Hunter hunt)) {
            throw new Refusal(board + ": this is row and coins, and review takes hunter games");
        }
        try (InputStream in = moves.equals("-") ? terminal.in() : new FileInputStream(moves)) {
            LineInput lines = new LineInput(in, moves.equals("-") ? "standard input" : moves);
            ReviewWriter.write(review(hunt.strategy(), lines), mostListed, terminal.out());
        }
        return ExitStatus.OK;
    }

    /** The dialogue's {@code -1 -1} may come first and last. */
    private Review review(Strategy strategy, LineInput lines) throws IOException {
        List<Cell> game = new ArrayList<>();
        List<Long> lineNumbers = new ArrayList<>();
        boolean surrendered = false;
        for (Optional<DialogueMove> move = lines.nextMove(); move.isPresent(); move = lines.nextMove()) {
            if (surrendered) {
                throw lines.refusal(lines.number(), "the game goes on after a surrender");
            } else if (move.get().isNone()) {
                surrendered = !game.isEmpty();
            } else {
                game.add(new Cell(move.get().x(), move.get().y()));
                lineNumbers.add(lines.number());
            }
        }
        Optional<Cell> start = choice.options().value(START).flatMap(given -> strategy.start());
        if (start.isPresent() && !game.isEmpty() && !game.get(0).equals(start.get())) {
            String cause = "the game opens on " + game.get(0) + ", but --start asks for " + start.get();
            throw lines.refusal(lineNumbers.get(0), cause);
        }
        try {
            return Review.of(strategy, game);
        } catch (IllegalMoveException illegal) {
            throw lines.refusal(lineNumbers.get(illegal.index()), "illegal move: " + illegal.getMessage());
        }
    }
}
