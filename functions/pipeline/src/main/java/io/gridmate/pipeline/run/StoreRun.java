package io.gridmate.pipeline.run;

import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.internal.results.OutputResults;
import io.gridmate.pipeline.internal.results.ParallelFiles;
import io.gridmate.pipeline.internal.results.Provenance;
import io.gridmate.pipeline.internal.results.Pruner;
import io.gridmate.pipeline.internal.results.SummaryCache;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.Label;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.function.IOBiFunction;

/**
 * A whole run into a store: {@code results/}, then {@code summary.csv}.
 *
 * @param opener finds the folders that earlier runs into the store were given
 */
public record StoreRun(FileAnalyzer analyzer, Store output, Redo redo, Store.Opener opener) {
    /** Hears of each result that is pruned, or else kept because its source is not known or cannot be looked at. */
    public interface PruneListener {
        void judged(String location, boolean pruned) throws IOException;
    }

    /** Refuses a run that would replace somebody else's file, or in which two inputs would share a result. */
    public void check(List<Input> inputs) throws IOException {
        OutputLayout.check(output);
        NameClash.refuseAmong(inputs);
    }

    /** So many transfers overlap the waits for the network. Call {@link #check} first. */
    public Totals run(List<Input> inputs, int transfers, RunListener listener) throws IOException {
        Closeable claim = output.claim();
        try (claim) {
            Provenance provenance = new Provenance(output, inputs, opener);
            provenance.save();
            OutputResults results = results(provenance);
            ParallelFiles.Work work = (input, file, cached) -> results.update(input, file, cached, listener);
            try (SummaryCache cache = output.isLocal() ? new SummaryCache(output) : null;
                    Draft summary =
                            output.create(OutputLayout.SUMMARY, cache == null ? Label.NONE : cache.summaryLabel())) {
                summary.out().write(SummaryCsv.header());
                Totals totals = new ParallelFiles(work, analyzer, transfers, Optional.ofNullable(cache), listener)
                        .run(inputs, summary.out());
                if (cache != null) {
                    cache.commit();
                }
                summary.commit();
                return totals;
            }
        }
    }

    /** Tells whether a run would keep a file's result. It writes nothing, and throws if the file could have none. */
    public IOBiFunction<Input, SourceFile, Boolean> preview(List<Input> inputs) throws IOException {
        return results(new Provenance(output, inputs, opener))::isCurrent;
    }

    /** Removes the results whose source is gone, and counts them. */
    public long prune(List<Input> inputs, int threads, PruneListener listener) throws IOException {
        Closeable claim = output.claim();
        try (claim) {
            Store results = output.folder(OutputLayout.RESULTS);
            return apply(Pruner.deleting(results, new Provenance(output, inputs, opener)), threads, listener);
        }
    }

    /** What {@link #prune} would come to. */
    public long previewPruning(List<Input> inputs, int threads, PruneListener listener) throws IOException {
        return apply(Pruner.listing(new Provenance(output, inputs, opener)), threads, listener);
    }

    public String locateResult(SourceFile file) {
        return output.locate(OutputLayout.resultKey(file.key()));
    }

    private long apply(Pruner.Rule rule, int threads, PruneListener listener) throws IOException {
        AtomicLong pruned = new AtomicLong();
        if (output.hasFolder(OutputLayout.RESULTS)) {
            new Pruner(rule, threads, Deadline.never())
                    .run(output.folder(OutputLayout.RESULTS).list(), (result, verdict) -> {
                        boolean gone = verdict == Pruner.Verdict.PRUNE;
                        pruned.addAndGet(gone ? 1 : 0);
                        listener.judged(result.location(), gone);
                    });
        }
        return pruned.get();
    }

    private OutputResults results(Provenance provenance) throws IOException {
        return new OutputResults(analyzer, output, provenance, redo, output.scratch());
    }
}
