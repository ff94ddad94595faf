package io.gridmate.benchmarks.internal;

import io.gridmate.formats.internal.record.BoardDigest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Runs {@code ./gridmate} as a user does, with these {@code JAVA_OPTS}. */
record Launcher(Path checkout, String javaOptions) {
    Launcher(String javaOptions) {
        this(Path.of(System.getProperty("gridmate.root")), javaOptions);
    }

    /** The whole process's milliseconds, launcher included. */
    double millis(Redirect output, Object... args) throws IOException, InterruptedException {
        long began = System.nanoTime();
        finish(start(output, args));
        return (System.nanoTime() - began) / 1e6;
    }

    String outputSha256(Object... args) throws IOException, InterruptedException {
        MessageDigest digest = BoardDigest.sha256();
        Process process = start(Redirect.PIPE, args);
        try (InputStream output = new DigestInputStream(process.getInputStream(), digest)) {
            output.transferTo(OutputStream.nullOutputStream());
        }
        finish(process);
        return HexFormat.of().formatHex(digest.digest());
    }

    Process start(Redirect output, Object... args) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(checkout.resolve("gridmate").toString());
        for (Object arg : args) {
            command.add(arg.toString());
        }
        ProcessBuilder builder = new ProcessBuilder(command).redirectOutput(output);
        builder.environment().put("JAVA_OPTS", javaOptions);
        return builder.start();
    }

    private static void finish(Process process) throws IOException, InterruptedException {
        String messages = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException("gridmate ended with status " + process.exitValue() + ": " + messages);
        }
    }
}
