package io.gridmate.cli.internal.manual;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.ExternalPrograms;
import io.gridmate.cli.internal.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Runs a page's commands in Bash, in a folder that looks like the checkout, so that each finds what the last wrote. */
final class ConsoleExamples implements AutoCloseable {
    /** A command, which a backslash may continue, and the lines up to the next one. */
    private static final Pattern COMMAND = Pattern.compile("(?ms)^\\$ (.*?(?<!\\\\))\n(.*?)(?=^\\$ |\\z)");

    private static final List<String> LINKED_FOLDERS = List.of("events", "clients");
    private static final String SERVER_ON_THE_PAGE = "http://127.0.0.1:8080/";

    private final Path folder;
    private final List<Process> started = new ArrayList<>();
    private String server = "";

    record Example(String command, String shown) {
        static List<Example> in(String block) {
            assertThat(block).as("a console block").startsWith("$ ");
            return COMMAND.matcher(block).results().map(Example::of).toList();
        }

        private static Example of(MatchResult match) {
            return new Example(match.group(1), asShown(match.group(2)));
        }
    }

    ConsoleExamples(Path folder) throws IOException {
        this.folder = folder;
        for (String name : LINKED_FOLDERS) {
            Files.createSymbolicLink(folder.resolve(name), ROOT.resolve(name));
        }
        String launcher = "#!/bin/sh\nexec \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 %s \"$@\"\n";
        Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("gridmate"), launcher.formatted(Main.class.getName())),
                PosixFilePermissions.fromString("rwx------"));
    }

    /** A page shows all of standard output and then standard error. After some output, it may leave the latter out. */
    void assertPrintsWhatIsShown(Example example) throws IOException, InterruptedException {
        if (example.command().startsWith("./gridmate serve")) {
            assertServerStarts(example);
            return;
        }
        if (example.command().contains("curl ")) {
            ExternalPrograms.require("curl");
        }
        if (example.command().contains(SERVER_ON_THE_PAGE) && server.isEmpty()) {
            assertServerStarts(new Example("./gridmate serve", SERVER_ON_THE_PAGE));
        }
        Path out = folder.resolve(".out");
        Path err = folder.resolve(".err");
        Process process = start(bash(example.command().replace(SERVER_ON_THE_PAGE, server))
                .redirectOutput(out.toFile())
                .redirectError(err.toFile()));
        assertThat(process.waitFor(2, TimeUnit.MINUTES)).as(example.command()).isTrue();

        String output = asShown(Files.readString(out));
        if (output.isEmpty() || !output.equals(example.shown())) {
            assertThat(asShown(Files.readString(out) + Files.readString(err)))
                    .as(example.command())
                    .isEqualTo(example.shown());
        }
    }

    /** The server runs until the page ends, on a free port that stands in for the one shown. */
    private void assertServerStarts(Example example) throws IOException {
        Process process = start(bash("exec " + example.command() + " --port 0").redirectErrorStream(true));
        List<String> lines = process.inputReader(UTF_8)
                .lines()
                .limit(example.shown().lines().count())
                .toList();
        assertThat(lines).first().asString().matches("http://127\\.0\\.0\\.1:\\d+/");
        server = lines.get(0);

        assertThat(String.join("\n", lines).replace(server, SERVER_ON_THE_PAGE)).isEqualTo(example.shown());
    }

    private ProcessBuilder bash(String command) {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", command).directory(folder.toFile());
        Map<String, String> environment = builder.environment();
        // Should an example reach for AWS after all, it finds neither the developer's account nor the network.
        environment.keySet().removeIf(name -> name.startsWith("AWS_"));
        environment.putAll(Map.of(
                "AWS_ENDPOINT_URL", "http://127.0.0.1:1",
                "AWS_ACCESS_KEY_ID", "test",
                "AWS_SECRET_ACCESS_KEY", "test",
                "AWS_REGION", "us-east-1",
                "AWS_EC2_METADATA_DISABLED", "true",
                "no_proxy", "127.0.0.1",
                "JAVA_HOME", System.getProperty("java.home"),
                "CLASSPATH", System.getProperty("java.class.path")));
        return builder;
    }

    private Process start(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        started.add(process);
        process.getOutputStream().close();
        return process;
    }

    /** A page cannot show a byte-order mark, a carriage return, or blank lines at the end. */
    private static String asShown(String text) {
        return text.replace("\uFEFF", "")
                .lines()
                .collect(Collectors.joining("\n"))
                .stripTrailing();
    }

    @Override
    public void close() throws IOException {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
        for (String name : LINKED_FOLDERS) {
            Files.delete(folder.resolve(name));
        }
    }
}
