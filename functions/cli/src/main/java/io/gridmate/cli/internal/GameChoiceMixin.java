package io.gridmate.cli.internal;

import io.gridmate.formats.Result;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of a command that takes one game out of a file of boards or results. */
public final class GameChoiceMixin {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--index", paramLabel = "N", description = "The board's place in the file, from 0 (the default).")
    private long index;

    @Mixin
    private OptionFlags.ForReading reading;

    /** The chosen game, solved. The reader's warnings go to standard error. */
    public Result from(Path file, Terminal terminal) throws IOException {
        if (index < 0) {
            throw new ParameterException(command.commandLine(), "--index counts from 0");
        }
        Result result = GameFile.at(file, index, reading.toOptions());
        GameFile.reportWarnings(result, terminal);
        return result;
    }
}
