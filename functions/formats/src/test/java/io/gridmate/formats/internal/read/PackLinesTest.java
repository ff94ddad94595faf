package io.gridmate.formats.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Lines of a pack have a reader of their own, which must agree with the parser on every line, broken ones included. */
class PackLinesTest {
    private static final List<String> FIELDS = List.of(
            "\"name\":\"a b\"",
            "\"name\" : \"é\u00A0}\"",
            "\"name\":\"a\\\"b\"",
            "\"source\":\"maps.zip#3\"",
            "\"tags\":{\"size\":8,\"traps\":0.10}",
            "\"tags\": { \"who\": \"x\u00A0y\", \"ok\": true }",
            "\"tags\":{\"a\":\"}\"}",
            "\"tags\":{\"a\":{\"b\":1}}",
            "\"tags\":{\"a\":[1]}",
            "\"tags\":{}",
            "\"token\":\"0,0\"");

    @Property(tries = 1000, seed = "20261230")
    void aFieldThatOnlyTheParserTakesChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        String pack = Stream.generate(() -> fieldsOfOneLine(random)).limit(4).collect(Collectors.joining());

        assertThat(Readings.of(pack.replace("<", "{")))
                .as("%s", pack)
                .isEqualTo(Readings.of(pack.replace("<", "{\"id\":1,")));
    }

    @Test
    void aNoBreakSpaceIsBlankBetweenValuesAndTextInAName() {
        assertThat(Readings.of("{\"id\":\u00A01,\u00A0\"name\":\"it\\\"s\u00A01\",\"grid\":[\".#\"]}"))
                .containsExactly("it\"s\u00A01=.#");
    }

    private static String fieldsOfOneLine(Random random) {
        List<String> fields =
                new ArrayList<>(List.of(random.nextBoolean() ? "\"grid\":[\"..#\",\"#..\"]" : "\"grid\": [\".\"]"));
        random.ints(random.nextInt(4), 0, FIELDS.size()).forEach(at -> fields.add(FIELDS.get(at)));
        Collections.shuffle(fields, random);
        StringBuilder line = new StringBuilder(String.join(",", fields));
        if (random.nextInt(4) == 0) {
            line.setCharAt(1 + random.nextInt(line.length() - 1), "\",:]x 0".charAt(random.nextInt(7)));
        }
        return "<" + line + "}\n";
    }
}
