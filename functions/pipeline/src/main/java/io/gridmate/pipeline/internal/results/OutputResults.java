package io.gridmate.pipeline.internal.results;

import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.Counts;
import io.gridmate.formats.Summary;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.StoredFileReader;
import io.gridmate.pipeline.analysis.SummarySink;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.io.Spool;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.Label;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The {@code results/} of an output, which it brings up to date one file at a time. Safe for many threads. */
public final class OutputResults {
    private static final int LOCKS = 1 << 12;

    private final FileAnalyzer analyzer;
    private final Store output;
    private final Provenance provenance;
    private final Redo redo;
    private final Path scratch;
    private final boolean beganEmpty;
    private final Object[] locks = new Object[LOCKS];

    /** What to do with one file: keep its old result, or make a new one. Either is to have this source in its label. */
    private record Plan(Optional<Label> kept, String source) {}

    private record NewSummaries(Optional<OutputStream> rows, Remarks remarks, RunListener listener)
            implements SummarySink {
        @Override
        public void accept(Summary summary) {
            remarks.add(summary);
            listener.finishedBoard();
        }
    }

    /** The scratch folder holds the summary rows of large packs while they wait. */
    public OutputResults(FileAnalyzer analyzer, Store output, Provenance provenance, Redo redo, Path scratch)
            throws IOException {
        this.analyzer = analyzer;
        this.output = output;
        this.provenance = provenance;
        this.redo = redo;
        this.scratch = scratch;
        // This saves a request per file. A folder is always asked, since two keys may meet in one of its files.
        this.beganEmpty = !output.isLocal() && !output.hasFolder(OutputLayout.RESULTS);
        Arrays.setAll(locks, number -> new Object());
    }

    /** Whether the file's result would be kept. Throws if the file could have none. */
    public boolean isCurrent(Input input, SourceFile file) throws IOException {
        return plan(input, file, Optional.empty()).kept().isPresent();
    }

    /** Keeps or redoes the file's result. The caller closes the rows. A cached summary saves reading a kept result. */
    public FileSummary update(Input input, SourceFile file, Optional<SummaryCache.Hit> cached, RunListener listener)
            throws IOException {
        synchronized (lockFor(file.key())) {
            Plan plan = plan(input, file, cached);
            if (plan.kept().isPresent() && !plan.kept().get().source().equals(plan.source())) {
                relabel(file, new Label(plan.kept().get().fingerprint(), plan.source()));
            }
            if (cached.isPresent()) {
                if (plan.kept().isPresent()
                        && cached.get().describes(plan.kept().get())) {
                    listener.skipped(file.size());
                    return cached.get().summary();
                }
                cached.get().summary().rows().close();
            }
            return carryOut(plan, file, listener);
        }
    }

    /** Keys that some file system takes for one name get one lock, so that the second finds the result of the first. */
    private Object lockFor(String key) {
        String name = Normalizer.normalize(key, Normalizer.Form.NFD);
        return locks[name.toUpperCase(Locale.ROOT).hashCode() & (LOCKS - 1)];
    }

    private Plan plan(Input input, SourceFile file, Optional<SummaryCache.Hit> cached) throws IOException {
        String key = OutputLayout.resultKey(file.key());
        Optional<Store.Entry> old = beganEmpty ? Optional.empty() : output.entry(key);
        if (old.isEmpty()) {
            return new Plan(Optional.empty(), provenance.idOf(input, file.key()));
        }
        Label label = old.get().label();
        boolean current = redo == Redo.CHANGED
                && wanted(file, file.version()).equals(Optional.of(label.fingerprint()))
                && ((cached.isPresent() && cached.get().vouchesFor(old.get())) || output.isIntact(key));
        return current
                ? new Plan(Optional.of(label), provenance.sourceAfterKeeping(label, input, file))
                : new Plan(Optional.empty(), provenance.sourceAfterReplacing(label, input, file));
    }

    private void relabel(SourceFile file, Label label) throws IOException {
        String key = OutputLayout.resultKey(file.key());
        try (Draft same = output.create(key, label)) {
            try (InputStream in = output.read(key)) {
                in.transferTo(same.out());
            }
            same.commit();
        }
    }

    private FileSummary carryOut(Plan plan, SourceFile file, RunListener listener) throws IOException {
        Spool rows = new Spool(scratch, FileSummary.ROWS_IN_MEMORY);
        try {
            return plan.kept().isPresent()
                    ? summarize(file, plan.kept().get(), rows, listener)
                    : analyze(file, plan.source(), rows, listener);
        } catch (BrokenRecordException damaged) {
            rows.close();
            return carryOut(new Plan(Optional.empty(), plan.source()), file, listener);
        } catch (IOException | RuntimeException fault) {
            rows.close();
            throw fault;
        }
    }

    private FileSummary summarize(SourceFile file, Label kept, Spool rows, RunListener listener) throws IOException {
        String key = OutputLayout.resultKey(file.key());
        Remarks remarks = new Remarks();
        try (InputStream in = output.read(key)) {
            Counts counts = StoredFileReader.recount(in, output.locate(key), analyzer.deadline(), summary -> {
                rows.write(SummaryCsv.row(summary));
                remarks.add(summary);
            });
            listener.skipped(file.size());
            return new FileSummary(kept.fingerprint(), Totals.oneUnchanged(counts), remarks, rows);
        }
    }

    private FileSummary analyze(SourceFile file, String source, Spool rows, RunListener listener) throws IOException {
        Remarks remarks = new Remarks();
        try (SourceFile.Content content = file.open()) {
            Fingerprint fingerprint = wanted(file, content.version()).orElse(Fingerprint.NONE);
            try (Draft result = output.create(OutputLayout.resultKey(file.key()), new Label(fingerprint, source))) {
                InputStream in = listener.watch(content.bytes());
                SummarySink summaries = new NewSummaries(Optional.of(rows), remarks, listener);
                Counts counts = analyzer.analyze(file.key(), content.metadata(), in, result.out(), summaries);
                result.commit();
                return new FileSummary(fingerprint, Totals.oneAnalyzed(counts), remarks, rows);
            }
        }
    }

    private Optional<Fingerprint> wanted(SourceFile file, Optional<SourceFile.Version> version) {
        return version.map(known -> analyzer.fingerprint(known.metadata(), file.key(), known.id()));
    }
}
