package io.gridmate.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Program;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Board files for the tests, and what the command line makes of them on a local disk. */
final class Boards {
    static final String SUFFIX = ".strategy.jsonl";
    static final String RAGGED = "2 3\n...\n..\n";

    private Boards() {}

    /** A grid with no header, so that any number of its rows is a board too and a cut cannot be seen in the text. */
    static String random(Random random) {
        StringBuilder grid = new StringBuilder();
        int cols = 6 + random.nextInt(20);
        for (int rows = 6 + random.nextInt(20); rows > 0; rows--) {
            random.ints(cols, 0, 5).forEach(roll -> grid.append(roll == 0 ? '#' : '.'));
            grid.append('\n');
        }
        return grid.toString();
    }

    /** What {@code analyze -o} leaves: {@code results/} and {@code summary.csv}, by path. */
    static Map<String, String> analyzedLocally(Stack stack, Map<String, String> files, Path scratch, String... flags)
            throws IOException {
        Path in = Files.createTempDirectory(scratch, "in");
        Path out = Files.createTempDirectory(scratch, "out");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = in.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        Program analyze = stack.gridmate(Stream.concat(Stream.of("analyze", in, "-o", out), Stream.of(flags))
                .toArray());
        assertThat(analyze.status()).as(analyze.err()).isIn(0, 1);
        return withoutBookkeeping(read(out));
    }

    /** Each file's result from the command line, by the file's name. */
    static Map<String, String> localResults(Stack stack, Map<String, String> files, Path scratch, String... flags)
            throws IOException {
        Map<String, String> output = analyzedLocally(stack, files, scratch, flags);
        Map<String, String> results = new TreeMap<>();
        files.keySet().forEach(name -> results.put(name, output.get("results/" + name + SUFFIX)));
        assertThat(results).doesNotContainValue(null);
        return results;
    }

    /** The flags that say what this metadata does. */
    static String[] flags(Map<String, String> options) {
        return options.entrySet().stream().map(option -> "--" + option).toArray(String[]::new);
    }

    /** Leaves out what a run keeps only so that it can be resumed. */
    static Map<String, String> withoutBookkeeping(Map<String, String> output) {
        Map<String, String> kept = new TreeMap<>(output);
        kept.keySet().removeIf(path -> path.startsWith("."));
        return kept;
    }

    static Map<String, String> read(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(file).toString();
                if (!name.startsWith(".")) {
                    files.put(name, Files.readString(file));
                }
            }
        }
        return files;
    }
}
