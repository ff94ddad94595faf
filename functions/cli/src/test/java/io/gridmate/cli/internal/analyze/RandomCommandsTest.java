package io.gridmate.cli.internal.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random commands over folders that overlap and hold files of the user's, who also edits and deletes some. */
class RandomCommandsTest {
    private static final List<String> FOLDERS = List.of("a", "a/b", "a/results", "c", "c/b", "out");
    private static final List<String> NAMES = List.of(
            "x.txt",
            "x.txt",
            "y.txt",
            "y.txt",
            "summary.csv",
            "x.txt.strategy.jsonl",
            "pack-000001.jsonl",
            "random-3x3-1-000001.txt");
    private static final int STEPS = 40;

    private final List<String> history = new ArrayList<>();

    /** The user's files and every pack and generated file, with their bytes. No command may change one. */
    private final Map<String, String> untouchable = new TreeMap<>();

    /** The source of each result. */
    private final Map<String, String> sources = new TreeMap<>();

    private Path root;
    private Random random;
    private int boards;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void noForeignFileChangesAndNoResultIsLostWhoseSourceExists(int seed, @TempDir Path temporary) throws IOException {
        root = temporary;
        random = new Random(seed);
        for (String folder : FOLDERS) {
            Files.createDirectories(root.resolve(folder));
            writeOwnFile();
        }
        int resultsSeen = 0;
        for (int step = 0; step < STEPS; step++) {
            switch (random.nextInt(10)) {
                case 0, 1 -> writeOwnFile();
                case 2 -> deleteOwnFile();
                case 3 -> run(List.of(), "pack", root.resolve(any(FOLDERS)));
                case 4 ->
                    run(
                            List.of(),
                            "generate",
                            "--size=3",
                            "--count=2",
                            "--per-file=1",
                            "--traps=0." + random.nextInt(9));
                default -> analyze();
            }
            resultsSeen += sources.size();
        }
        assertThat(resultsSeen).isPositive();
    }

    /** Each has a width of its own, so no two have the same result. */
    private void writeOwnFile() throws IOException {
        String key = any(FOLDERS) + "/" + any(NAMES);
        if (untouchable.containsKey(key) || !Files.exists(root.resolve(key))) {
            history.add("write " + key);
            untouchable.put(key, ".".repeat(++boards) + "\n");
            Trees.put(root, key, untouchable.get(key));
        }
    }

    private void deleteOwnFile() throws IOException {
        String key = any(List.copyOf(untouchable.keySet()));
        history.add("delete " + key);
        Files.delete(root.resolve(key));
        untouchable.remove(key);
        sources.values().removeIf(key::equals);
    }

    private void analyze() throws IOException {
        List<String> inputs = Stream.generate(() -> any(FOLDERS))
                .limit(1 + random.nextInt(2))
                .distinct()
                .toList();
        List<Object> words =
                new ArrayList<>(List.of("analyze", any(List.of("--prune", "--prune", "--force", "--threads=1"))));
        inputs.forEach(input -> words.add(root.resolve(input)));
        run(inputs, words.toArray());
    }

    private void run(List<String> inputs, Object... words) throws IOException {
        String output = any(FOLDERS);
        Map<String, String> before = Trees.contents(root);
        history.add(List.of(words).toString().replace(root + "/", "") + " -o " + output);

        Run run = Run.gridmate(Stream.concat(Stream.of(words), Stream.of("-o", root.resolve(output)))
                .toArray());

        Map<String, String> after = Trees.contents(root);
        assertThat(run.err()).as("%s", history).doesNotContain("internal error", "Exception");
        untouchable.forEach((key, bytes) ->
                assertThat(after.get(key)).as("%s after %s", key, history).isEqualTo(bytes));
        sources.forEach((result, source) -> {
            boolean given = inputs.stream()
                    .anyMatch(input -> resultOf(source, input, output).equals(result));
            assertThat(after.get(result)).as("%s after %s", result, history).isNotNull();
            if (!given) {
                assertThat(after.get(result)).as("%s after %s", result, history).isEqualTo(before.get(result));
            }
        });
        learn(inputs, output, before, after);
    }

    private void learn(List<String> inputs, String output, Map<String, String> before, Map<String, String> after) {
        after.forEach((key, bytes) -> {
            if (inputs.isEmpty() && !before.containsKey(key)) {
                untouchable.put(key, bytes);
            }
        });
        for (String input : inputs) {
            for (String source : untouchable.keySet()) {
                String result = resultOf(source, input, output);
                if (after.containsKey(result) && !after.get(result).equals(before.get(result))) {
                    sources.put(result, source);
                }
            }
        }
    }

    private static String resultOf(String source, String input, String output) {
        return source.startsWith(input + "/")
                ? output + "/results" + source.substring(input.length()) + ".strategy.jsonl"
                : "";
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
