package io.gridmate.pipeline.internal.analysis;

/** Which files a run analyzes. */
public enum Redo {
    /** Those with no result for their present content, options, limits and release. */
    CHANGED,
    ALL
}
