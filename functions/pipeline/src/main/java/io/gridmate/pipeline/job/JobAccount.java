package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.AnalyzedFile;
import java.util.List;
import java.util.stream.Stream;

/** Totals and the first few failures: an account of any number of files that still fits in a payload. */
record JobAccount(Totals totals, List<String> firstFailures) {
    static final JobAccount NONE = new JobAccount(Totals.NONE, List.of());

    /** With these two, the text fits the 32,768 characters of an execution's cause. */
    private static final int NAMED_FAILURES = 10;

    private static final int FAILURE_CHARACTERS = 2500;

    JobAccount plus(ShardPart part) {
        Stream<String> all =
                Stream.concat(firstFailures.stream(), part.failures().stream().map(JobAccount::inWords));
        return new JobAccount(
                totals.plus(part.totals()), all.limit(NAMED_FAILURES).toList());
    }

    private static String inWords(ShardPart.Failure failure) {
        String reason = failure.reason();
        String words = reason.contains(failure.file() + ":") ? reason : failure.file() + ": " + reason;
        return words.substring(0, Math.min(words.length(), FAILURE_CHARACTERS));
    }

    /** The public form, which is the execution's output. */
    Json counts() {
        Json files = Json.object()
                .with("files", totals.files())
                .with("analyzed", totals.analyzed())
                .with("unchanged", totals.unchanged())
                .with("failed", totals.failed());
        return files.withAll(AnalyzedFile.toJson(totals.boards()));
    }
}
