package io.gridmate.pipeline.analysis;

/** Which files a run analyzes. */
public enum Redo {
    /** Those with no result for their present content, options, limits and release. */
    CHANGED,
    ALL
}
