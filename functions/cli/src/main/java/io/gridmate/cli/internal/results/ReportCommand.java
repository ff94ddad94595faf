package io.gridmate.cli.internal.results;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.RecordArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Refusal;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.render.ReportWriter;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code report} command. */
@Command(name = "report", description = "Writes one offline page: totals, boards, and a game against each strategy.")
public final class ReportCommand extends Subcommand {
    @Mixin
    private RecordArguments results;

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

    private int status = ExitStatus.OK;

    @Override
    public Integer call() throws IOException {
        // Besides, a slip such as "report -o results/*" must not replace a result.
        require(page.toString().matches("(?is).*\\.html?"), page + ": the page's name must end in .html");
        require(boards >= 0, "--boards must be 0 or more");
        ReportWriter.Contents contents;
        try (Draft draft = Draft.of(page)) {
            ReportWriter report = new ReportWriter(draft.out(), boards);
            results.read(terminal, new Rows(report));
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

    /** Adds a row to the page for each line of the result files. */
    private final class Rows implements RecordArguments.Listener {
        private final ReportWriter report;

        Rows(ReportWriter report) {
            this.report = report;
        }

        @Override
        public void opened(String file, BufferedInputStream content) throws IOException {
            if (!file.endsWith(Result.FILE_SUFFIX) && !RecordReader.startsWithRecord(content)) {
                throw new Refusal(file + ": not a result file; 'gridmate analyze' makes one from boards");
            }
        }

        @Override
        public void record(StoredRecord record) throws IOException {
            report.add(record);
        }

        @Override
        public void broken(String file, String message) throws IOException {
            terminal.complain(message);
            report.addBroken(file, message);
            status = ExitStatus.REFUSED;
        }
    }
}
