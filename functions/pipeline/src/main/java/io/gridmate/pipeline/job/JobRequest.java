package io.gridmate.pipeline.job;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.JsonOptions;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a bulk job is asked to do: the input of the state machine.
 *
 * @param output where to leave what {@code analyze -o} would. A reconciling job has none: it treats every key as if it
 *     had just been uploaded
 * @param dryRun whether only to count what would be done
 * @param prune whether to remove the results whose source is gone
 * @param threads the most that one worker solves boards on
 */
public record JobRequest(
        S3Address input,
        Optional<S3Address> output,
        boolean dryRun,
        boolean prune,
        Options options,
        Redo redo,
        long threads) {
    private static final List<String> RECONCILE_FIELDS =
            List.of("input", "reconcile", "force", "prune", "dryRun", "dry-run");
    private static final List<String> FIELDS = Stream.concat(
                    Stream.of("input", "output", "force", "threads", "dryRun", "dry-run", "prune", "reconcile"),
                    JsonOptions.NAMES.stream())
            .toList();

    /** Throws IllegalArgumentException for anything wrong, a misspelt option included. */
    public static JobRequest of(Json json) {
        boolean reconcile = json.get("reconcile").flag();
        Json stated = json;
        for (String name : json.names()) {
            // A reconciling job takes no options, but stating one's default does no harm.
            boolean isDefault = FIELDS.contains(name)
                    && (json.get(name).is("auto") || json.get(name).is(false));
            stated = isDefault || name.equalsIgnoreCase("comment") ? stated.without(name) : stated;
        }
        stated.requireOnly(reconcile ? RECONCILE_FIELDS : FIELDS, "this job");
        long threads = json.get("threads").numberOr(Long.MAX_VALUE);
        if (threads < 1) {
            throw new IllegalArgumentException("\"threads\" is at least 1, not " + threads);
        }
        return new JobRequest(
                S3Address.parse(json.get("input").text()),
                reconcile
                        ? Optional.empty()
                        : Optional.of(S3Address.parse(json.get("output").text()).asFolder()),
                json.get("dryRun").flag() || json.get("dry-run").flag(),
                json.get("prune").flag(),
                JsonOptions.read(json),
                json.get("force").flag() ? Redo.ALL : Redo.CHANGED,
                threads);
    }

    /** Where the summary goes, if the job writes one. */
    Optional<S3Address> summary() {
        return dryRun ? Optional.empty() : output.map(folder -> folder.plus(OutputLayout.SUMMARY));
    }
}
