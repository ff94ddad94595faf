package io.gridmate.lambda;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One invocation's counts, as a line in CloudWatch's embedded metric format. */
final class Metrics {
    private final Map<String, Long> counts = new LinkedHashMap<>();

    void addFiles(Status status, long files) {
        String name = switch (status) {
            case ANALYZED -> "FilesAnalyzed";
            case UNCHANGED -> "FilesUnchanged";
            case PASSED_OVER, MISSING -> "FilesPassedOver";
            case REFUSED, FAILED, POSTPONED -> "FilesFailed";
            case HANDED_BACK -> "FilesHandedBack";
        };
        add(name, files);
    }

    void addBoards(Counts tally) {
        add("BoardsFirst", tally.first());
        add("BoardsSecond", tally.second());
        add("BoardsRejected", tally.rejected());
    }

    private synchronized void add(String name, long count) {
        counts.merge(name, count, Long::sum);
    }

    synchronized void publish(String functionName, Log log) {
        if (counts.isEmpty()) {
            return;
        }
        List<Json> definitions = counts.keySet().stream()
                .map(name -> Json.object("Name", name).with("Unit", "Count"))
                .toList();
        Json directive = Json.object("Namespace", "Gridmate")
                .with("Dimensions", List.of(List.of("FunctionName")))
                .with("Metrics", definitions);
        Json header =
                Json.object("Timestamp", System.currentTimeMillis()).with("CloudWatchMetrics", List.of(directive));
        log.print(Json.of(counts).with("FunctionName", functionName).with("_aws", header));
    }
}
