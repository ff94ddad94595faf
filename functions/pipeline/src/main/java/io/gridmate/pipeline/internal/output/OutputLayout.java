package io.gridmate.pipeline.internal.output;

import io.gridmate.formats.Result;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.store.FolderStore;

/** What a run leaves in its output folder or prefix. */
public final class OutputLayout {
    public static final String RESULTS = "results/";
    public static final String SUMMARY = SummaryCsv.FILE_NAME;
    public static final String HIDDEN = FolderStore.OWN_FOLDER + "/";

    private OutputLayout() {}

    public static String resultKey(String source) {
        return RESULTS + source + Result.FILE_SUFFIX;
    }

    /** Whether an object is part of what a run into this prefix writes. */
    public static boolean isOutput(S3Address object, S3Address output) {
        String prefix = output.asFolder().key();
        if (!object.bucket().equals(output.bucket()) || !object.key().startsWith(prefix)) {
            return false;
        }
        String key = object.key().substring(prefix.length());
        return key.equals(SUMMARY) || key.startsWith(RESULTS) || key.startsWith(HIDDEN);
    }
}
