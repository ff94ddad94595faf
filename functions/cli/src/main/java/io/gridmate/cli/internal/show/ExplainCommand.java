package io.gridmate.cli.internal.show;

import io.gridmate.cli.internal.OptionFlags;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.cli.internal.UsageException;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.render.internal.picture.Caption;
import io.gridmate.render.internal.picture.CoinsText;
import io.gridmate.render.internal.picture.ExplanationText;
import io.gridmate.render.internal.picture.ExplanationWords;
import io.gridmate.render.internal.picture.Picture;
import io.gridmate.render.internal.picture.Window;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code explain} command. */
@Command(name = "explain", description = "Says why a side wins a board, and draws it in the terminal or as a PNG.")
public final class ExplainCommand extends DrawingCommand {
    @Option(
            names = "--regions",
            paramLabel = "N",
            description = "Describe the N largest connected regions (default: ${DEFAULT-VALUE}).")
    private int regions = 10;

    @Mixin
    private OptionFlags.ForReading flags;

    public ExplainCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Options options() {
        if (regions < 1) {
            throw new UsageException("--regions is at least 1, not " + regions);
        }
        return flags.toOptions().with(io.gridmate.formats.Option.EXPLAIN, "true");
    }

    @Override
    Drawing drawingOf(Result.Hunter hunter, Window part) {
        Explanation explanation = hunter.explanation().orElseThrow();
        List<String> words = new ArrayList<>(
                List.of(hunter.origin().label() + ": " + Caption.of(explanation).figures()));
        words.addAll(new ExplanationWords(explanation).paragraphs(regions));
        return new Drawing(
                words,
                ink -> "\n" + new ExplanationText(explanation, ink).draw(part),
                () -> Picture.of(explanation, part));
    }

    @Override
    Drawing drawingOf(Result.Coins coins) {
        RowAndCoins row = coins.row();
        String reason = row.aliceWins()
                ? "Alice wins: an end cell is an A, so she covers all the others at once."
                : "Bob wins: both end cells are B. Alice cannot cover both in one move, and Bob plays to keep one for last.";
        return new Drawing(
                List.of(coins.origin().label() + ": " + Caption.of(row).figures(), reason),
                ink -> "\n" + CoinsText.draw(row, row.opening().stream().toList(), ink),
                () -> Picture.of(row));
    }
}
