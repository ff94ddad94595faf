package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.analysisOf;
import static io.gridmate.lambda.Deployment.parse;
import static io.gridmate.lambda.WaysInTest.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InlineTest {
    private static final List<String> EMPTY_BOARD = List.of("...", "...", "...");

    @AutoClose
    private final Deployment stack = new Deployment();

    @ParameterizedTest
    @ValueSource(strings = {"inline-grid.json", "inline-cells.json"})
    void aBoardGetsTheRecordOfTheSameFileAndNeedsNoAws(String name) throws IOException {
        stack.environment.clear();
        JsonNode reply = stack.invoke(sample(name));
        assertThat(reply.path("play").asText()).isEqualTo("first");
        assertThat(reply).isEqualTo(parse(analysisOf("inline", sample(name).toString())));
        assertThat(stack.aws.calls(call -> true)).isEmpty();
    }

    @Test
    void aGameIsReviewed() throws IOException {
        JsonNode review = stack.invoke(sample("inline-review.json"));
        assertThat(review.path("winner").asText()).isEqualTo("second");
        assertThat(review.path("mistakes")).isEqualTo(parse("[0]"));
    }

    @Test
    void optionsAndANameApply() {
        JsonNode reply =
                stack.invoke(Map.of("grid", List.of("ooo", "ooo", "ooo"), "free", "o", "start", "1,1", "name", "n"));
        assertThat(reply.path("start")).isEqualTo(parse("{\"row\":1,\"col\":1}"));
        assertThat(reply.path("name").asText()).isEqualTo("n");
    }

    @Test
    void aMisspeltOptionIsAnError() {
        assertThatThrownBy(() -> stack.invoke(Map.of("grid", EMPTY_BOARD, "stpes", "king")))
                .hasMessageContaining("\"stpes\" is no field");
    }

    @Test
    void aBadBoardOrMoveIsARejection() {
        assertThat(errorOf(Map.of("grid", List.of("..", "...")))).contains("ragged-row");
        assertThat(errorOf(Map.of("grid", EMPTY_BOARD, "moves", List.of(List.of(0, 0), List.of(2, 2)))))
                .contains("illegal-move", "move 1");
    }

    @Test
    void aMalformedRequestIsAnError() {
        assertThatThrownBy(() -> stack.invoke(Map.of("grid", EMPTY_BOARD, "moves", List.of("a1"))))
                .hasMessageContaining("a cell is");
        assertThatThrownBy(() -> stack.invoke(Map.of("cells", "AB", "moves", List.of())))
                .hasMessageContaining("only a hunter game");
    }

    @Test
    void theLargestStatedBoardIsAnsweredAndALargerOneIsToldTheLimit() {
        assertThat(stack.invoke(emptySquare(1700)).path("play").asText()).isEqualTo("second");
        assertThat(errorOf(emptySquare(1750))).contains("too-large", "6000000");
    }

    private static Object emptySquare(int side) {
        return Map.of("grid", Collections.nCopies(side, ".".repeat(side)));
    }

    private String errorOf(Object request) {
        return stack.invoke(request).required("error").toString();
    }
}
