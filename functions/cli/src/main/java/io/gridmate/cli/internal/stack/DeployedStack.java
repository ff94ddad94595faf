package io.gridmate.cli.internal.stack;

import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.upload.UploadLayout;
import java.util.Map;
import java.util.Objects;

/** What is known of a deployed stack, under the names of the environment variables that its functions get. */
public record DeployedStack(Map<String, String> variables) {
    static final String INCLUDE_KEYS = "INCLUDE_KEYS";
    static final String EXCLUDE_KEYS = "EXCLUDE_KEYS";

    public String get(StackOutput output) {
        return Objects.requireNonNull(variables.get(output.name()), output.name());
    }

    boolean has(StackOutput output) {
        return !variables.getOrDefault(output.name(), "").isEmpty();
    }

    UploadLayout layout() {
        return UploadLayout.of(
                get(StackOutput.BOARDS_BUCKET),
                get(StackOutput.RESULTS_BUCKET),
                variables.getOrDefault(INCLUDE_KEYS, ""),
                variables.getOrDefault(EXCLUDE_KEYS, ""),
                MetadataOptions.of(variables));
    }
}
