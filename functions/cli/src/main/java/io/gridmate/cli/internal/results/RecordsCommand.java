package io.gridmate.cli.internal.results;

import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Failures;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.tools.Refusal;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import picocli.CommandLine.Parameters;

/** What {@code verify} and {@code report} share: going through the lines of result files in order. */
abstract class RecordsCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "RESULT",
            description = "A result file, a folder or s3:// prefix of them, or - for standard input.")
    private List<String> arguments;

    long broken;

    /** If this throws BrokenRecordException, the line counts as broken. */
    abstract void record(StoredRecord record) throws IOException;

    void broken(String file, String message) throws IOException {
        broken++;
        terminal.complain(message);
    }

    /** Sees each file before its records are read, and must consume none of it. */
    void opened(String file, BufferedInputStream content) throws IOException {}

    /** Reads each named file whatever it is called, and the result files below each named folder. Returns the status. */
    int readAll() throws IOException {
        // A name with a final slash is a folder that could not be listed. Opening it reports that.
        Predicate<String> wanted = key -> key.endsWith(Result.FILE_SUFFIX) || key.endsWith("/");
        PathArguments paths = new PathArguments((listed, ignored) -> wanted.test(listed.key()), terminal.in());
        for (String argument : arguments) {
            Iterator<SourceFile> files =
                    paths.inputs(List.of(argument)).get(0).list().iterator();
            if (!files.hasNext()) {
                throw new Refusal(argument + ": the folder holds no *" + Result.FILE_SUFFIX + " file");
            }
            while (files.hasNext()) {
                read(files.next());
            }
        }
        return broken == 0 ? ExitStatus.OK : ExitStatus.REFUSED;
    }

    private void read(SourceFile file) throws IOException {
        String label = PathArguments.label(file);
        try (SourceFile.Content content = file.open()) {
            BufferedInputStream in = new BufferedInputStream(content.bytes());
            opened(label, in);
            RecordReader records = new RecordReader(in, label);
            boolean more = readLine(records, label);
            if (!more) {
                broken(label, label + ": there is no record");
            }
            while (more) {
                more = readLine(records, label);
            }
        }
    }

    private boolean readLine(RecordReader records, String label) throws IOException {
        try {
            Optional<StoredRecord> record = records.next();
            if (record.isEmpty()) {
                return false;
            }
            record(record.get());
        } catch (BrokenRecordException fault) {
            broken(label, Failures.describe(fault));
        }
        return true;
    }
}
