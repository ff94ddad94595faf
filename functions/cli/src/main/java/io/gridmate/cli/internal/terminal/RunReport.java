package io.gridmate.cli.internal.terminal;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.analysis.Totals;
import java.io.IOException;

/** The last line and the exit status of a run. */
public final class RunReport {
    private RunReport() {}

    public static String totals(Totals totals) {
        if (totals.files() == 0) {
            return "no board files found";
        }
        Counts boards = totals.boards();
        String unchanged = totals.unchanged() == 0 ? "" : " (" + Figures.count(totals.unchanged()) + " unchanged)";
        return Figures.count(boards.boards(), "board") + " in " + Figures.count(totals.files(), "file") + unchanged
                + ": "
                + Figures.count(boards.first()) + " first, " + Figures.count(boards.second()) + " second, "
                + Figures.count(boards.rejected()) + " rejected, " + Figures.count(totals.failed()) + " failed";
    }

    public static int status(Totals totals) {
        return ExitStatus.after(totals.failed(), totals.boards().rejected());
    }

    /** A file's fault, which names the file even if the system's own words do not. */
    public static String failure(String location, IOException fault) {
        String cause = Failures.describe(fault);
        return cause.contains(location) ? cause : location + ": " + cause;
    }
}
