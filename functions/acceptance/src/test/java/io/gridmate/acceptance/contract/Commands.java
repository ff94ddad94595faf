package io.gridmate.acceptance.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.acceptance.rig.Program;
import io.gridmate.cli.internal.Main;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the command line inside this JVM. */
final class Commands {
    private Commands() {}

    static Program gridmate(Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), Set.of());
        int status =
                Main.run(terminal, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Program(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
