package io.gridmate.pipeline.internal.output;

import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.Redo;
import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.run.ParallelFiles;
import io.gridmate.pipeline.internal.run.RunListener;
import io.gridmate.pipeline.internal.run.SummaryCache;
import io.gridmate.pipeline.internal.run.Totals;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.FolderStore;
import io.gridmate.pipeline.internal.store.Label;
import io.gridmate.pipeline.internal.store.Store;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A whole run into a store: {@code results/}, then {@code summary.csv}.
 *
 * @param opener finds the folders that earlier runs into the store were given
 */
public record StoreRun(FileAnalyzer analyzer, Store output, Redo redo, Store.Opener opener) {
    /** So many transfers overlap the waits for the network. Ask {@link OutputLayout#objectionTo} first. */
    public Totals run(List<Input> inputs, int transfers, RunListener listener) throws IOException {
        Closeable claim = output.claim();
        try (claim) {
            Provenance provenance = provenance(inputs);
            provenance.save();
            ResultStore results = results(provenance);
            if (!(output instanceof FolderStore)) {
                return summarize(inputs, results, transfers, Optional.empty(), listener);
            }
            try (SummaryCache cache = new SummaryCache(output)) {
                Totals totals = summarize(inputs, results, transfers, Optional.of(cache), listener);
                cache.commit();
                return totals;
            }
        }
    }

    public Provenance provenance(List<Input> inputs) throws IOException {
        return new Provenance(output, inputs, opener);
    }

    /** Writes nothing by itself. */
    public ResultStore results(Provenance provenance) throws IOException {
        return new ResultStore(analyzer, output, provenance, redo, output.scratch());
    }

    private Totals summarize(
            List<Input> inputs, ResultStore results, int transfers, Optional<SummaryCache> cache, RunListener listener)
            throws IOException {
        ParallelFiles.Work work = (input, file, cached) -> results.update(input, file, cached, listener);
        try (Draft summary = output.create(OutputLayout.SUMMARY, Label.NONE)) {
            summary.out().write(SummaryCsv.header());
            Totals totals = new ParallelFiles(work, analyzer, transfers, cache, listener).run(inputs, summary.out());
            summary.commit();
            return totals;
        }
    }
}
