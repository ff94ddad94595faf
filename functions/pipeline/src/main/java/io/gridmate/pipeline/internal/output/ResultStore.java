package io.gridmate.pipeline.internal.output;

import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.Counts;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.Fingerprint;
import io.gridmate.pipeline.internal.analysis.Redo;
import io.gridmate.pipeline.internal.run.FileSummary;
import io.gridmate.pipeline.internal.run.RunListener;
import io.gridmate.pipeline.internal.run.SummaryRows;
import io.gridmate.pipeline.internal.run.Totals;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The {@code results/} of an output, which it brings up to date one file at a time. Safe for many threads.
 *
 * @param scratch a folder for the summary rows of large packs while they wait
 */
public record ResultStore(FileAnalyzer analyzer, Store output, Redo redo, Path scratch) {
    /** The fingerprint of the file's result, if the result may be kept. */
    public Optional<Fingerprint> current(SourceFile file) throws IOException {
        Optional<Fingerprint> stored =
                redo == Redo.ALL ? Optional.empty() : output.fingerprintOf(OutputLayout.resultKey(file.key()));
        return stored.isPresent() && stored.equals(wanted(file, file.version())) ? stored : Optional.empty();
    }

    /** Keeps or redoes the file's result. The caller closes the rows. A cached summary saves reading a kept result. */
    public FileSummary update(SourceFile file, Optional<FileSummary> cached, RunListener listener) throws IOException {
        Optional<Fingerprint> current = current(file);
        if (cached.isPresent()) {
            if (current.isPresent() && current.get().equals(cached.get().fingerprint())) {
                listener.skipped(file.size());
                return cached.get();
            }
            cached.get().rows().close();
        }
        SummaryRows rows = new SummaryRows(scratch);
        try {
            return current.isPresent() ? summarize(file, current.get(), rows, listener) : analyze(file, rows, listener);
        } catch (BrokenRecordException damaged) {
            rows.close();
            return new ResultStore(analyzer, output, Redo.ALL, scratch).update(file, Optional.empty(), listener);
        } catch (IOException | RuntimeException fault) {
            rows.close();
            throw fault;
        }
    }

    private FileSummary summarize(SourceFile file, Fingerprint fingerprint, SummaryRows rows, RunListener listener)
            throws IOException {
        String key = OutputLayout.resultKey(file.key());
        try (InputStream in = output.read(key)) {
            Counts counts = analyzer.recount(in, output.locate(key), summary -> rows.write(SummaryCsv.row(summary)));
            listener.skipped(file.size());
            return new FileSummary(fingerprint, Totals.oneUnchanged(counts), rows);
        }
    }

    private FileSummary analyze(SourceFile file, SummaryRows rows, RunListener listener) throws IOException {
        try (SourceFile.Content content = file.open()) {
            Fingerprint fingerprint = wanted(file, content.version()).orElse(Fingerprint.NONE);
            try (Draft result = output.create(OutputLayout.resultKey(file.key()), fingerprint)) {
                Counts counts = analyzer.analyze(
                        file.key(), content.metadata(), listener.watch(content.bytes()), result.out(), summary -> {
                            rows.write(SummaryCsv.row(summary));
                            listener.finishedBoard();
                        });
                result.commit();
                return new FileSummary(fingerprint, Totals.oneAnalyzed(counts), rows);
            }
        }
    }

    private Optional<Fingerprint> wanted(SourceFile file, Optional<SourceFile.Version> version) {
        return version.map(known -> analyzer.fingerprint(known.metadata(), file.key(), known.id()));
    }
}
