package io.gridmate.cli.internal.report;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Failures;
import io.gridmate.cli.internal.Refusal;
import io.gridmate.cli.internal.ResultFiles;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.FileDraft;
import io.gridmate.render.internal.report.ReportWriter;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code report} command. */
@Command(name = "report", description = "Writes one offline page: totals, boards, and a game against each strategy.")
public final class ReportCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "RESULT",
            description = "Result files, folders of them, or - for standard input.")
    private List<Path> results;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PAGE.html",
            description = "The page to write.")
    private Path page = Path.of("");

    @Option(
            names = "--boards",
            paramLabel = "N",
            description = "Embed up to N boards to see and play (default: ${DEFAULT-VALUE}). Every result is listed.")
    private int boards = ReportWriter.DEFAULT_BOARDS;

    @Spec
    private CommandSpec spec;

    private final Terminal terminal;
    private int status = ExitStatus.OK;

    public ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        // Besides, a slip such as "report -o results/*" must not replace a result.
        if (!page.toString().matches("(?is).*\\.html?")) {
            throw new ParameterException(spec.commandLine(), page + ": the page's name must end in .html");
        }
        if (boards < 0) {
            throw new ParameterException(spec.commandLine(), "--boards must be 0 or more");
        }
        ReportWriter.Contents contents;
        try (Draft draft = FileDraft.of(page)) {
            ReportWriter report = new ReportWriter(draft.out(), boards);
            for (Path argument : results) {
                addAll(argument, report);
            }
            contents = report.finish();
            draft.commit();
        }
        terminal.complain(String.format(
                Locale.ROOT,
                "wrote %s: %,d listed, %,d of %,d solved boards embedded",
                page,
                contents.listed(),
                contents.embedded(),
                contents.solved()));
        return status;
    }

    private void addAll(Path argument, ReportWriter report) throws IOException {
        if (argument.toString().equals("-")) {
            addFile(terminal.in(), "standard input", report);
            return;
        }
        for (Path file : ResultFiles.find(List.of(argument))) {
            try (InputStream in = Files.newInputStream(file)) {
                addFile(in, file.toString(), report);
            }
        }
    }

    private void addFile(InputStream stream, String label, ReportWriter report) throws IOException {
        BufferedInputStream in = new BufferedInputStream(stream);
        if (!label.endsWith(Result.FILE_SUFFIX) && !RecordReader.startsWithRecord(in)) {
            throw new Refusal(label + ": not a result file; 'gridmate analyze' makes one from boards");
        }
        RecordReader reader = new RecordReader(in, label);
        long lines = 0;
        while (addNext(reader, label, report)) {
            lines++;
        }
        if (lines == 0) {
            addBroken(label, label + ": there is no record", report);
        }
    }

    private boolean addNext(RecordReader reader, String label, ReportWriter report) throws IOException {
        try {
            Optional<StoredRecord> record = reader.next();
            if (record.isEmpty()) {
                return false;
            }
            report.add(record.get());
        } catch (BrokenRecordException fault) {
            addBroken(label, Failures.describe(fault), report);
        }
        return true;
    }

    private void addBroken(String label, String message, ReportWriter report) throws IOException {
        terminal.complain(message);
        report.addBroken(label, message);
        status = ExitStatus.REFUSED;
    }
}
