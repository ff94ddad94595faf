package io.gridmate.cli.internal.results;

import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.render.Drawing;
import io.gridmate.render.Window;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code show} command. */
@Command(name = "show", description = "Draws a board's or a result's strategy, in the terminal or as a PNG.")
public final class ShowCommand extends DrawingCommand {
    @Mixin
    private OptionFlags.ForPlaying flags;

    @Override
    Options options() {
        return flags.toOptions();
    }

    @Override
    Drawing drawingOf(Result.Hunter hunter, Window part) {
        return Drawing.of(hunter.strategy(), part);
    }

    /** A picture has these lines in it. */
    @Override
    void introduce(String label, Drawing drawing) throws IOException {
        if (!drawsPicture()) {
            terminal.println(label + ": " + drawing.verdict());
            terminal.println(drawing.figures());
        }
    }
}
