package io.gridmate.cli.internal.analyze;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Folders of files, made and compared in one line. */
public final class Trees {
    private Trees() {}

    public static Path put(Path root, String key, String content) throws IOException {
        Path file = root.resolve(key);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    /** Every file's bytes by its path below the root, one character for each byte. */
    public static Map<String, String> contents(Path root) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                contents.put(root.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    /** The same for an output folder, less what is hidden. */
    static Map<String, String> output(Path root) throws IOException {
        Map<String, String> contents = contents(root);
        contents.keySet().removeIf(key -> key.startsWith(".gridmate/"));
        return contents;
    }

    /** One field of each record. */
    public static List<String> field(String name, String records) {
        ObjectMapper json = new ObjectMapper();
        List<String> values = new ArrayList<>();
        for (String line : records.lines().toList()) {
            try {
                values.add(json.readTree(line).at("/" + name).asText());
            } catch (IOException notJson) {
                throw new UncheckedIOException(notJson);
            }
        }
        return values;
    }
}
