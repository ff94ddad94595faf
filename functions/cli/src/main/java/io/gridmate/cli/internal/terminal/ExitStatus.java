package io.gridmate.cli.internal.terminal;

/** The exit statuses that every command shares. */
public final class ExitStatus {
    public static final int OK = 0;
    /** A board was rejected or a check failed. */
    public static final int REFUSED = 1;
    /** Wrong usage. */
    public static final int USAGE = 2;
    /** An I/O or service fault. */
    public static final int FAULT = 3;

    private ExitStatus() {}

    /** The status of a run over many files, in which a fault outranks a rejection. */
    public static int after(long failedFiles, long rejectedBoards) {
        if (failedFiles > 0) {
            return FAULT;
        }
        return rejectedBoards > 0 ? REFUSED : OK;
    }
}
