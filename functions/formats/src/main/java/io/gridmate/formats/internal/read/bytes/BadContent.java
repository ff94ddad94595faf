package io.gridmate.formats.internal.read.bytes;

import io.gridmate.formats.Problem;

/** Ends the reading of a file, or of a file inside it. Whatever encloses that goes on. */
public final class BadContent extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int depth;
    private final transient Problem problem;

    /** The depth is the number of archives around the content that is lost: 0 for the whole file. */
    public BadContent(int depth, Problem problem) {
        super(problem.message(), null, false, false);
        this.depth = depth;
        this.problem = problem;
    }

    /** The problem, for the reader of content at this depth. Throws this on if more than that content is lost. */
    public Problem problemAt(int readerDepth) {
        if (depth < readerDepth) {
            throw this;
        }
        return problem;
    }
}
