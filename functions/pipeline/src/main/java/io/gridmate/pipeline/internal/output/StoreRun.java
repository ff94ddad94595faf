package io.gridmate.pipeline.internal.output;

import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.Fingerprint;
import io.gridmate.pipeline.internal.analysis.Redo;
import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.run.ParallelFiles;
import io.gridmate.pipeline.internal.run.RunListener;
import io.gridmate.pipeline.internal.run.SummaryCache;
import io.gridmate.pipeline.internal.run.Totals;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.FolderStore;
import io.gridmate.pipeline.internal.store.Store;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A whole run into a store: {@code results/}, then {@code summary.csv}. */
public record StoreRun(FileAnalyzer analyzer, Store output, Redo redo) {
    /** So many transfers overlap the waits for the network. */
    public Totals run(List<Input> inputs, int transfers, RunListener listener) throws IOException {
        if (output instanceof FolderStore folder) {
            Closeable claim = folder.claim();
            try (claim;
                    SummaryCache cache = new SummaryCache(folder)) {
                Totals totals = summarize(inputs, transfers, Optional.of(cache), listener);
                cache.commit();
                return totals;
            }
        }
        return summarize(inputs, transfers, Optional.empty(), listener);
    }

    /** Writes nothing by itself. */
    public ResultStore results() throws IOException {
        // With no result at all, asking after each one would be wasted: in S3, a request per file.
        Redo needed = redo == Redo.CHANGED && output.hasFolder(OutputLayout.RESULTS) ? Redo.CHANGED : Redo.ALL;
        return new ResultStore(analyzer, output, needed, output.scratch());
    }

    private Totals summarize(List<Input> inputs, int transfers, Optional<SummaryCache> cache, RunListener listener)
            throws IOException {
        ResultStore results = results();
        ParallelFiles.Work work = (file, cached) -> results.update(file, cached, listener);
        try (Draft summary = output.create(OutputLayout.SUMMARY, Fingerprint.NONE)) {
            summary.out().write(SummaryCsv.header());
            Totals totals = new ParallelFiles(work, analyzer, transfers, cache, listener).run(inputs, summary.out());
            summary.commit();
            return totals;
        }
    }
}
