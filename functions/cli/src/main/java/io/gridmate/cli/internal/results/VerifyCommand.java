package io.gridmate.cli.internal.results;

import io.gridmate.cli.internal.arguments.RecordArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.formats.Counts;
import io.gridmate.formats.StoredRecord;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code verify} command. */
@Command(
        name = "verify",
        description = "Confirms records without the solver, and names the first rule that each breaks.")
public final class VerifyCommand extends Subcommand implements RecordArguments.Listener {
    @Mixin
    private RecordArguments results;

    private Counts counts = Counts.NONE;
    private long broken;

    @Override
    public Integer call() throws IOException {
        results.read(terminal, this);
        long confirmed = counts.first() + counts.second();
        terminal.println(
                confirmed + " confirmed, " + broken + " broken, " + counts.rejected() + " rejected by analyze");
        return broken == 0 ? ExitStatus.OK : ExitStatus.REFUSED;
    }

    @Override
    public void record(StoredRecord record) throws IOException {
        counts = counts.plus(Counts.of(record.verify()));
    }

    @Override
    public void broken(String file, String message) {
        broken++;
        terminal.complain(message);
    }
}
