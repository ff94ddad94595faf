package io.gridmate.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A name, a tag and a rejected cell that would each steer a terminal, through every command that can print them. */
class ControlCharactersTest {
    private static final String CONTROLS = "\\u009b31m\\u007f\\u001b[2J\\u202e\\r";
    private static final String BOARDS = """
            {"name":"a%1$s","tags":{"t%1$s":"%1$s"},"grid":["..."]}
            {"name":"b%1$s","grid":[".\\u009b."]}
            """.formatted(CONTROLS);
    private static final String ANY_CONTROL = "[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f-\\x9f\\u202e]|\\r(?!\\n)";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "analyze -",
                "analyze - --summary",
                "pack -",
                "show - --index 0",
                "show - --index 1",
                "explain - --index 1",
                "referee - --no-board -- printf \\302\\233\\177\\n"
            })
    void noCommandPrintsThem(String command) {
        Run run = Run.withInput(BOARDS, (Object[]) command.split(" "));

        assertThat(run.out() + run.err())
                .containsPattern("\\\\u009[bB]|U\\+009B|\uFFFD")
                .doesNotContainPattern(ANY_CONTROL);
    }

    @Test
    void theJudgedProgramsErrorsAreSpelledOutToo() {
        Run run = Run.withInput(".", "referee", "-", "--", "sh", "-c", "printf 'a\\t\\033[2J\\302\\233\\n' >&2");

        assertThat(run.err()).startsWith("a\t\\u001b[2J\\u009b\n");
    }

    @Test
    void jsonKeepsTheNameWhole() throws IOException {
        for (String command : List.of("analyze", "pack")) {
            JsonNode first = new ObjectMapper()
                    .readTree(Run.withInput(BOARDS, command, "-").out());

            assertThat(first.get("name").asText()).isEqualTo("a\u009b31m\u007f\u001b[2J\u202e\r");
        }
    }
}
