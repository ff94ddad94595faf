package io.gridmate.cli.internal.results;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.render.page.ReportWriter;
import io.gridmate.tools.Refusal;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code report} command. */
@Command(name = "report", description = "Writes one offline page: totals, boards, and a game against each strategy.")
public final class ReportCommand extends RecordsCommand {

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

    @SuppressWarnings("NullAway.Init") // It is set before any record is read.
    private ReportWriter report;

    @Override
    public Integer call() throws IOException {
        // Besides, a slip such as "report -o results/*" must not replace a result.
        require(page.toString().matches("(?is).*\\.html?"), page + ": the page's name must end in .html");
        require(boards >= 0, "--boards must be 0 or more");
        try (Draft draft = Draft.of(page)) {
            report = new ReportWriter(draft.out(), boards);
            int status = readAll();
            String contents = report.finish();
            draft.commit();
            terminal.complain("wrote " + page + ": " + contents);
            return status;
        }
    }

    @Override
    void opened(String file, BufferedInputStream content) throws IOException {
        if (!file.endsWith(Result.FILE_SUFFIX) && !RecordReader.startsWithRecord(content)) {
            throw new Refusal(file + ": not a result file; 'gridmate analyze' makes one from boards");
        }
    }

    @Override
    void record(StoredRecord record) throws IOException {
        report.add(record);
    }

    @Override
    void broken(String file, String message) throws IOException {
        super.broken(file, message);
        report.addBroken(file, message);
    }
}
