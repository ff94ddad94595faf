package io.gridmate.cli.internal.manual;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the snippets of docs/java.md. LibraryUserIT builds its one whole program. */
class JavaPageTest {
    private static final ManualPage PAGE = new ManualPage("docs/java.md");
    private static final String EXAMPLES = """
            import io.gridmate.engine.*;
            import io.gridmate.formats.*;
            import java.nio.file.*;
            import java.util.*;

            public class Examples {
                public static void run(java.io.PrintStream out, java.util.function.Function<String, Path> paths)
                        throws Exception {
                    %s
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void theJavaExamplesPrintWhatThePageShows() throws IOException, ReflectiveOperationException {
        List<MatchResult> examples = PAGE.find("```java\n(?!import)(.*?)```\n\n```text\n(.*?)```");
        assertThat(examples).hasSameSizeAs(PAGE.find("```java\n(?!import)")).isNotEmpty();
        String blocks = examples.stream()
                .map(example -> "{" + example.group(1) + "}")
                .map(code -> code.replace("System.out", "out").replace("Path.of", "paths.apply"))
                .collect(Collectors.joining());
        Path source = Files.writeString(folder.resolve("Examples.java"), EXAMPLES.formatted(blocks));
        Function<String, Path> paths = ROOT::resolve;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();

        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.loadClass("Examples")
                    .getMethod("run", PrintStream.class, Function.class)
                    .invoke(null, new PrintStream(printed, true, UTF_8), paths);
        }

        assertThat(printed.toString(UTF_8))
                .isEqualTo(examples.stream().map(example -> example.group(2)).collect(Collectors.joining()));
    }
}
