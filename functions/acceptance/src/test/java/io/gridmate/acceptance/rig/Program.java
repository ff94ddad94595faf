package io.gridmate.acceptance.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A program that has run to its end, started from the root of the checkout. */
public record Program(int status, String out, String err) {
    public static final Path ROOT = Path.of(System.getProperty("gridmate.root"));
    public static final String LOCALSTACK = ROOT.resolve("infra/localstack").toString();
    private static final int SYSTEM_CANNOT_RUN_THE_RIG = 69;

    public static Program run(Map<String, String> environment, Object... command) {
        List<String> words = new ArrayList<>();
        for (Object word : command) {
            words.add(word.toString());
        }
        try {
            return run(new ProcessBuilder(words), environment);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Program run(ProcessBuilder builder, Map<String, String> environment)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile("gridmate", ".out");
        Path err = Files.createTempFile("gridmate", ".err");
        builder.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
        builder.environment().putAll(environment);
        Process process = builder.directory(ROOT.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(20, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new Program(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroy();
            Files.delete(out);
            Files.delete(err);
        }
    }

    public Program expectStatus(int expected) {
        if (status == SYSTEM_CANNOT_RUN_THE_RIG && !"true".equals(System.getenv("CI"))) {
            // Maven does not print why a class was skipped.
            System.err.print("Skipping the tests on the deployed stack. " + err);
            abort(err);
        }
        assertThat(status).as("exit status after%n%s%s", out, err).isEqualTo(expected);
        return this;
    }
}
