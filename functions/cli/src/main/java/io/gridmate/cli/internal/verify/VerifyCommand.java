package io.gridmate.cli.internal.verify;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Failures;
import io.gridmate.cli.internal.ResultFiles;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.StoredRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The {@code verify} command. */
@Command(
        name = "verify",
        description = "Confirms records without the solver, and names the first rule that each breaks.")
public final class VerifyCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "RESULT",
            description = "Result files, folders of them, or - for standard input.")
    private List<Path> results;

    private final Terminal terminal;
    private long confirmed;
    private long rejections;
    private long broken;

    public VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        for (Path argument : results) {
            if (argument.toString().equals("-")) {
                verify(terminal.in(), "standard input");
                continue;
            }
            for (Path file : ResultFiles.find(List.of(argument))) {
                try (InputStream in = Files.newInputStream(file)) {
                    verify(in, file.toString());
                }
            }
        }
        terminal.println(confirmed + " confirmed, " + broken + " broken, " + rejections + " rejected by analyze");
        return broken == 0 ? ExitStatus.OK : ExitStatus.REFUSED;
    }

    private void verify(InputStream in, String label) throws IOException {
        RecordReader reader = new RecordReader(in, label);
        long lines = 0;
        while (verifyNext(reader)) {
            lines++;
        }
        if (lines == 0) {
            broken++;
            terminal.complain(label + ": there is no record");
        }
    }

    private boolean verifyNext(RecordReader reader) throws IOException {
        try {
            Optional<StoredRecord> record = reader.next();
            if (record.isEmpty()) {
                return false;
            }
            if (record.get().verify().winner().isEmpty()) {
                rejections++;
            } else {
                confirmed++;
            }
        } catch (BrokenRecordException fault) {
            broken++;
            terminal.complain(Failures.describe(fault));
        }
        return true;
    }
}
