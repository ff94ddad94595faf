package io.gridmate.cli.internal.show;

import io.gridmate.cli.internal.OptionFlags;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.Options;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Result;
import io.gridmate.render.internal.picture.Caption;
import io.gridmate.render.internal.picture.CoinsText;
import io.gridmate.render.internal.picture.Picture;
import io.gridmate.render.internal.picture.StrategyText;
import io.gridmate.render.internal.picture.Window;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code show} command. */
@Command(name = "show", description = "Draws a board's or a result's strategy, in the terminal or as a PNG.")
public final class ShowCommand extends DrawingCommand {
    @Mixin
    private OptionFlags.ForPlaying flags;

    public ShowCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Options options() {
        return flags.toOptions();
    }

    @Override
    Drawing drawingOf(Result.Hunter hunter, Window part) {
        Strategy strategy = hunter.strategy();
        return new Drawing(
                List.of(),
                ink -> heading(hunter.origin(), Caption.of(strategy)) + new StrategyText(strategy, ink).draw(part),
                () -> Picture.of(strategy, part));
    }

    @Override
    Drawing drawingOf(Result.Coins coins) {
        RowAndCoins row = coins.row();
        return new Drawing(
                List.of(),
                ink -> heading(coins.origin(), Caption.of(row))
                        + CoinsText.draw(row, row.opening().stream().toList(), ink),
                () -> Picture.of(row));
    }

    private static String heading(Origin origin, Caption caption) {
        return Terminal.printable(origin.label()) + ": " + caption.verdict() + "\n" + caption.figures() + "\n\n";
    }
}
