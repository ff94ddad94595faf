package io.gridmate.cli.internal.arguments;

import io.gridmate.cli.internal.terminal.Failures;
import io.gridmate.cli.internal.terminal.Refusal;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Parameters;

/** The {@code RESULT...} arguments of a command, and the records in them. Use it as a picocli mixin. */
public final class RecordArguments {
    /** Takes the lines of result files in order. */
    public interface Listener {
        /** If this throws BrokenRecordException, the line goes on to {@link #broken}. */
        void record(StoredRecord record) throws IOException;

        void broken(String file, String message) throws IOException;

        /** Sees each file before its records are read, and must consume none of it. */
        default void opened(String file, BufferedInputStream content) throws IOException {}
    }

    @Parameters(
            arity = "1..*",
            paramLabel = "RESULT",
            description = "A result file, a folder or s3:// prefix of them, or - for standard input.")
    private List<String> arguments;

    /** Reads each named file whatever it is called, and the result files below each named folder. */
    public void read(Terminal terminal, Listener listener) throws IOException {
        // A name with a final slash is a folder that could not be listed. Opening it reports that.
        PathArguments paths = new PathArguments(
                (listed, ignored) -> listed.key().endsWith(Result.FILE_SUFFIX)
                        || listed.key().endsWith("/"),
                terminal.in());
        for (String argument : arguments) {
            Listing files = paths.inputs(List.of(argument)).get(0).list();
            Optional<SourceFile> file = files.next();
            if (file.isEmpty()) {
                throw new Refusal(argument + ": the folder holds no *" + Result.FILE_SUFFIX + " file");
            }
            for (; file.isPresent(); file = files.next()) {
                read(file.get(), listener);
            }
        }
    }

    private static void read(SourceFile file, Listener listener) throws IOException {
        String label = PathArguments.label(file);
        try (SourceFile.Content content = file.open()) {
            BufferedInputStream in = new BufferedInputStream(content.bytes());
            listener.opened(label, in);
            RecordReader records = new RecordReader(in, label);
            long lines = 0;
            while (readLine(records, label, listener)) {
                lines++;
            }
            if (lines == 0) {
                listener.broken(label, label + ": there is no record");
            }
        }
    }

    private static boolean readLine(RecordReader records, String label, Listener listener) throws IOException {
        try {
            Optional<StoredRecord> record = records.next();
            if (record.isEmpty()) {
                return false;
            }
            listener.record(record.get());
        } catch (BrokenRecordException broken) {
            listener.broken(label, Failures.describe(broken));
        }
        return true;
    }
}
