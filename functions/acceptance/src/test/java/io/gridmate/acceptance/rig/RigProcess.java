package io.gridmate.acceptance.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** {@code infra/localstack run}, held open by a command that prints its environment and then waits for its input. */
final class RigProcess {
    private static final String HOLD_OPEN =
            "env | grep -E '^(AWS_|SAM_|__SAM_|PATH=|BOARDS_|RESULTS_|DEAD_LETTER_|ANALYZE_|BULK_|API_|EXCLUDE_|GRIDMATE_)'; echo; cat";
    private static final AtomicInteger STARTED = new AtomicInteger();
    static final Path LOGS = Program.ROOT.resolve("functions/acceptance/target");

    private final Process process;
    private final Map<String, String> environment = new HashMap<>();

    RigProcess(String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Program.LOCALSTACK, "run"));
        command.addAll(List.of(options));
        command.addAll(List.of("--", "sh", "-c", HOLD_OPEN));
        Path log = LOGS.resolve("rig-" + STARTED.incrementAndGet() + ".log");
        process = new ProcessBuilder(command).redirectError(log.toFile()).start();
        BufferedReader lines = process.inputReader(UTF_8);
        for (String line = lines.readLine(); line != null && !line.isEmpty(); line = lines.readLine()) {
            String[] variable = line.split("=", 2);
            environment.put(variable[0], variable[1]);
        }
        if (environment.isEmpty()) {
            new Program(process.waitFor(), "", Files.readString(log)).expectStatus(0);
        }
    }

    Map<String, String> environment() {
        return environment;
    }

    Stream<ProcessHandle> processes() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants());
    }

    void stop() throws IOException {
        process.getOutputStream().close();
        process.onExit().join();
    }
}
