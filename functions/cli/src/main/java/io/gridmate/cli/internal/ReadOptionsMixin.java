package io.gridmate.cli.internal;

import io.gridmate.formats.internal.read.ReadOptions;

/** The options of every command that reads boards. */
@picocli.CommandLine.Command
public final class ReadOptionsMixin {
    public ReadOptions toOptions() {
        return ReadOptions.defaults();
    }
}
