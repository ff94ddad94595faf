package io.gridmate.cli.internal;

import io.gridmate.formats.internal.read.Limits;
import io.gridmate.formats.internal.read.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that reads boards. */
public final class ReadOptionsMixin {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--free",
            paramLabel = "SYMBOLS",
            description = "The symbols of free cells (usually '.'). Without --trap, every other symbol is a trap.")
    private @Nullable String free;

    @Option(
            names = "--trap",
            paramLabel = "SYMBOLS",
            description = "The symbols of traps (usually '#Xx@T'). Without --free, every other symbol is free.")
    private @Nullable String trap;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "hunter, row-and-coins or auto (the default): what rows of A and B are.")
    private String game = "auto";

    @Option(
            names = "--header",
            paramLabel = "WHICH",
            description = "yes, no or auto (the default): whether each board starts with its size, as in '10 10'.")
    private String header = "auto";

    @Option(names = "--strict", description = "Reject a board that would be read with a warning.")
    private boolean strict;

    @Option(
            names = "--include",
            paramLabel = "GLOB",
            description = "Read only the files and archive entries that match. May be repeated.")
    private List<String> include = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leave out the files and archive entries that match. May be repeated.")
    private List<String> exclude = new ArrayList<>();

    /** Throws ParameterException for a wrong value. */
    public ReadOptions toOptions() {
        try {
            return new ReadOptions(
                    Optional.ofNullable(free),
                    Optional.ofNullable(trap),
                    ReadOptions.Game.named(game),
                    ReadOptions.Header.named(header),
                    strict,
                    include,
                    exclude,
                    Limits.forThisJvm());
        } catch (IllegalArgumentException fault) {
            throw new ParameterException(command.commandLine(), fault.getMessage(), fault);
        }
    }
}
