package io.gridmate.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.cli.internal.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Set;

/** What one command line did, run inside this JVM. */
public record Run(int status, String out, String err) {
    public static Run gridmate(Object... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, Object... args) {
        return on(Set.of(), input, args);
    }

    public static Run reading(InputStream in, Object... args) {
        return on(Set.of(), in, args);
    }

    public static Run on(Set<Terminal.Stream> interactive, String input, Object... args) {
        return on(interactive, new ByteArrayInputStream(input.getBytes(UTF_8)), args);
    }

    private static Run on(Set<Terminal.Stream> interactive, InputStream in, Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(in, out, new PrintStream(err, true, UTF_8), interactive);
        int status = Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
