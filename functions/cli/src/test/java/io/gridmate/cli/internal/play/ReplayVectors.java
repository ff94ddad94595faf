package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The test cases of clients/replay-vectors.json for one format of record. */
record ReplayVectors(JsonNode root) {
    /** A game or a wrong board, with the entry of {@code records} that it names. */
    record Example(JsonNode fields, JsonNode named) {
        String name() {
            return fields.get("name").asText();
        }

        Path writeResult(Path folder) throws IOException {
            return Files.writeString(folder.resolve("result.jsonl"), named.get("record") + "\n");
        }

        /** The example's own board if it has one, and otherwise its record's, as the referee sends it. */
        String sentBoard() {
            JsonNode holder = fields.has("board") ? fields : named;
            JsonNode rows = holder.get("board");
            return lines(holder.path("rules").valueStream().map(JsonNode::asText))
                    + rows.size() + " " + rows.get(0).asText().length() + "\n"
                    + lines(rows.valueStream().map(JsonNode::asText));
        }

        String moves(String field) {
            return lines(fields.get(field).valueStream().map(pair -> pair.get(0) + " " + pair.get(1)));
        }

        private static String lines(Stream<String> lines) {
            return lines.map(line -> line + "\n").collect(Collectors.joining());
        }
    }

    static ReplayVectors usualRules() throws IOException {
        return new ReplayVectors(new ObjectMapper()
                .readTree(ROOT.resolve("clients/replay-vectors.json").toFile()));
    }

    static ReplayVectors otherRules() throws IOException {
        return new ReplayVectors(usualRules().root.get("otherRules"));
    }

    static List<Example> ofBothFormats(String list) throws IOException {
        return Stream.concat(usualRules().list(list).stream(), otherRules().list(list).stream())
                .toList();
    }

    List<Example> list(String list) {
        return root.get(list)
                .valueStream()
                .map(fields -> new Example(
                        fields, root.get("records").get(fields.get("record").asText())))
                .toList();
    }
}
