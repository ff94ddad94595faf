package io.gridmate.cli.internal.results;

import io.gridmate.formats.Counts;
import io.gridmate.formats.StoredRecord;
import java.io.IOException;
import picocli.CommandLine.Command;

/** The {@code verify} command. */
@Command(
        name = "verify",
        description = "Confirms records without the solver, and names the first rule that each breaks.")
public final class VerifyCommand extends RecordsCommand {

    private Counts counts = Counts.NONE;

    @Override
    public Integer call() throws IOException {
        int status = readAll();
        long confirmed = counts.first() + counts.second();
        terminal.println(
                confirmed + " confirmed, " + broken + " broken, " + counts.rejected() + " rejected by analyze");
        return status;
    }

    @Override
    void record(StoredRecord record) throws IOException {
        counts = counts.plus(Counts.of(record.verify()));
    }
}
