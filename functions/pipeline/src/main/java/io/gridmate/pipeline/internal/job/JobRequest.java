package io.gridmate.pipeline.internal.job;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.internal.bulk.Redo;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.options.JsonOptions;
import io.gridmate.pipeline.internal.s3.S3Address;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a bulk job is asked to do: the input of the state machine.
 *
 * @param threads the most that one worker solves boards on
 */
public record JobRequest(S3Address input, Goal goal, Options options, Redo redo, long threads) {
    public sealed interface Goal {}

    /** Leave what {@code analyze -o} would. */
    public record Analyze(S3Address output) implements Goal {}

    /** Count what that would analyze and skip. */
    public record DryRun(S3Address output) implements Goal {}

    /** Treat every key as if it had just been uploaded. */
    public record Reconcile() implements Goal {}

    private static final List<String> RECONCILE_FIELDS = List.of("input", "reconcile", "force");
    private static final List<String> FIELDS = Stream.concat(
                    Stream.of("input", "output", "force", "threads", "dryRun", "dry-run", "reconcile"),
                    JsonOptions.NAMES.stream())
            .toList();

    /** Throws IllegalArgumentException for anything wrong, a misspelt option included. */
    public static JobRequest of(Json json) {
        boolean reconcile = json.get("reconcile").flag();
        List<String> allowed = reconcile ? RECONCILE_FIELDS : FIELDS;
        for (String name : json.names()) {
            if (!allowed.contains(name) && !name.equalsIgnoreCase("comment")) {
                throw new IllegalArgumentException("this job takes " + allowed + ", not \"" + name + "\"");
            }
        }
        long threads = json.get("threads").numberOr(Long.MAX_VALUE);
        if (threads < 1) {
            throw new IllegalArgumentException("\"threads\" is at least 1, not " + threads);
        }
        return new JobRequest(
                S3Address.parse(json.get("input").text()),
                reconcile ? new Reconcile() : goalWithOutput(json),
                JsonOptions.read(json),
                json.get("force").flag() ? Redo.ALL : Redo.CHANGED,
                threads);
    }

    private static Goal goalWithOutput(Json json) {
        S3Address output = S3Address.parse(json.get("output").text()).asFolder();
        return json.get("dryRun").flag() || json.get("dry-run").flag() ? new DryRun(output) : new Analyze(output);
    }
}
