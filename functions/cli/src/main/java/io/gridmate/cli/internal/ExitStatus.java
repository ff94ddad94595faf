package io.gridmate.cli.internal;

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
}
