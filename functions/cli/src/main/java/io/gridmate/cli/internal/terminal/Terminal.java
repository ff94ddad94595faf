package io.gridmate.cli.internal.terminal;

import io.gridmate.formats.ControlCharacters;
import io.gridmate.pipeline.io.GuardedOutput;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;

/**
 * A command's standard streams, handed to its constructor so that tests can supply their own.
 *
 * @param out unbuffered, and unlike {@code System.out} it reports a failed write
 * @param interactive the streams that have a person's terminal at their other end
 */
public record Terminal(InputStream in, OutputStream out, PrintStream err, Set<Stream> interactive) {
    /** In the order of their file descriptors. */
    public enum Stream {
        IN,
        OUT,
        ERR
    }

    public Terminal {
        out = new GuardedOutput(out, "cannot write");
    }

    public static Terminal ofThisProcess() {
        Set<Stream> interactive = EnumSet.noneOf(Stream.class);
        int descriptor = 0;
        for (Stream stream : Stream.values()) {
            if (isTerminal(descriptor++)) {
                interactive.add(stream);
            }
        }
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        return new Terminal(System.in, new FileOutputStream(FileDescriptor.out), err, interactive);
    }

    /** Java cannot ask about one stream, so the launcher tells it. Without the launcher, Linux's /proc does. */
    private static boolean isTerminal(int descriptor) {
        String told = System.getProperty("gridmate.terminals");
        if (told != null) {
            return told.contains(Integer.toString(descriptor));
        }
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException unknown) {
            return false;
        }
    }

    public boolean isInteractive(Stream stream) {
        return interactive.contains(stream);
    }

    /** Writes one line of standard output. */
    public void println(String line) throws IOException {
        out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a message to standard error, safely whatever users' text it quotes. */
    public void complain(String message) {
        err.println("gridmate: " + printable(message));
    }

    /** The text with control characters spelled out, so that a name cannot steer the terminal or forge a line. */
    public static String printable(String text) {
        return ControlCharacters.escape(text);
    }
}
