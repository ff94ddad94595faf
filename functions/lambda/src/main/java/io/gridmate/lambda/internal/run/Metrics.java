package io.gridmate.lambda.internal.run;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One invocation's counts, as a line in CloudWatch's embedded metric format. */
public final class Metrics {
    private final Map<String, Long> counts = new LinkedHashMap<>();

    public void addFiles(Status status, long files) {
        add(
                switch (status) {
                    case ANALYZED -> "FilesAnalyzed";
                    case UNCHANGED -> "FilesUnchanged";
                    case PASSED_OVER, MISSING -> "FilesPassedOver";
                    case REFUSED, FAILED, POSTPONED -> "FilesFailed";
                    case HANDED_BACK -> "FilesHandedBack";
                },
                files);
    }

    public void addBoards(Counts tally) {
        add("BoardsFirst", tally.first());
        add("BoardsSecond", tally.second());
        add("BoardsRejected", tally.rejected());
    }

    private synchronized void add(String name, long count) {
        counts.put(name, counts.getOrDefault(name, 0L) + count);
    }

    synchronized void publish(String functionName, Log log) {
        if (counts.isEmpty()) {
            return;
        }
        Json line = Json.object().with("FunctionName", functionName);
        List<Json> definitions = new ArrayList<>();
        for (Map.Entry<String, Long> count : counts.entrySet()) {
            definitions.add(Json.object().with("Name", count.getKey()).with("Unit", "Count"));
            line = line.with(count.getKey(), count.getValue());
        }
        Json directive = Json.object()
                .with("Namespace", "Gridmate")
                .with("Dimensions", List.of(List.of("FunctionName")))
                .with("Metrics", definitions);
        Json header = Json.object()
                .with("Timestamp", System.currentTimeMillis())
                .with("CloudWatchMetrics", List.of(directive));
        log.print(line.with("_aws", header));
    }
}
