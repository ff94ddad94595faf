package io.gridmate.cli.internal.results;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.render.Drawing;
import io.gridmate.render.Window;
import java.io.IOException;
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

    @Override
    Options options() {
        require(regions >= 1, "--regions is at least 1, not " + regions);
        return flags.toOptions().with(io.gridmate.formats.Option.EXPLAIN, "true");
    }

    @Override
    Drawing drawingOf(Result.Hunter hunter, Window part) {
        return Drawing.of(hunter.explanation().orElseThrow(), part, regions);
    }

    @Override
    void introduce(String label, Drawing drawing) throws IOException {
        terminal.println(label + ": " + drawing.figures());
        for (String reason : drawing.reasons()) {
            terminal.println(reason);
        }
    }
}
