package io.gridmate.cli.internal.arguments;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that takes one game out of a file of boards or results. */
public final class GameChoiceMixin {

    @Option(names = "--index", paramLabel = "N", description = "The board's place in the file, from 0 (the default).")
    private long index;

    @Mixin
    private OptionFlags.ForPlaying flags;

    public Options options() {
        return flags.toOptions();
    }

    /** The chosen game, solved. The reader's warnings go to standard error. */
    public Result from(String file, Terminal terminal) throws IOException {
        require(index >= 0, "--index counts from 0");
        Result result = GameInput.at(PathArguments.oneFile(file, terminal.in()), index, options());
        GameInput.reportWarnings(result, terminal);
        return result;
    }
}
