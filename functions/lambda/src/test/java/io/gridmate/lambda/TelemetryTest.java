package io.gridmate.lambda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TelemetryTest {
    @AutoClose
    private final Deployment stack = new Deployment();

    @BeforeEach
    void deliverAMixedBatch() {
        stack.upload("first", ".\n");
        stack.upload("bad", "..\n...\n");
        stack.aws.fail(Call.to("GetObject", "busy"), Fault.SLOW_DOWN);
        stack.deliver("first", "bad", "busy");
    }

    @Test
    void everyFileGetsALogLineThatLambdaCanFilter() {
        List<JsonNode> lines = stack.logLines().subList(0, 3);
        assertThat(lines).extracting(line -> line.path("level").asText()).containsExactly("INFO", "INFO", "WARN");
        assertThat(lines).allSatisfy(line -> {
            assertThat(line.path("requestId").asText()).isEqualTo("request-1");
            assertThatCode(() -> Instant.parse(line.path("timestamp").asText())).doesNotThrowAnyException();
        });
    }

    @Test
    void anInvocationEndsWithEmbeddedMetricsThatAreAllDeclared() {
        JsonNode line = stack.logLines().get(3);
        JsonNode directive = line.at("/_aws/CloudWatchMetrics/0");
        assertThat(line.at("/_aws/Timestamp").isLong()).isTrue();
        assertThat(directive.path("Namespace").asText()).isEqualTo("Gridmate");
        assertThat(line.path(directive.at("/Dimensions/0/0").asText()).asText()).isEqualTo("analyze");
        assertThat(directive.findValuesAsText("Name"))
                .extracting(name -> name + "=" + line.get(name))
                .containsOnly(
                        "FilesAnalyzed=2", "FilesFailed=1", "BoardsFirst=1", "BoardsSecond=0", "BoardsRejected=1");
    }

    @Test
    void theEventIsSignedForEventBridgeAndCanBeRoutedOn() {
        Call call = stack.aws.calls(Call.to("PutEvents")).get(0);
        assertThat(call.headers().getFirst("Authorization")).contains("/us-east-1/events/aws4_request", "x-amz-target");
        JsonNode entry = Deployment.parse(call.text()).at("/Entries/0");
        assertThat(List.of("EventBusName", "Source", "DetailType"))
                .extracting(name -> entry.path(name).asText())
                .containsExactly("bus", "gridmate", "File Analyzed");
    }
}
