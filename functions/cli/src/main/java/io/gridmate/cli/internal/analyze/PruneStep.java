package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.Terminal;
import io.gridmate.pipeline.internal.analysis.Deadline;
import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.output.OutputLayout;
import io.gridmate.pipeline.internal.output.Pruner;
import io.gridmate.pipeline.internal.output.StoreRun;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.Store;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The work of {@code --prune}: removes from an output the results whose source is gone. */
record PruneStep(StoreRun finished, List<Input> inputs, int threads, Terminal terminal) {
    void run() throws IOException {
        Closeable claim = finished.output().claim();
        try (claim) {
            Store results = finished.output().folder(OutputLayout.RESULTS);
            long pruned = apply(Pruner.deleting(results, finished.provenance(inputs)), (result, verdict) -> {});
            terminal.complain("pruned " + Figures.count(pruned, "result"));
        }
    }

    void list() throws IOException {
        long pruned = apply(
                Pruner.listing(finished.provenance(inputs)),
                (result, verdict) -> terminal.println("prune   " + Terminal.printable(result.location())));
        terminal.complain("would prune " + Figures.count(pruned, "result"));
    }

    private long apply(Pruner.Rule rule, Pruner.Listener ofPruned) throws IOException {
        AtomicLong pruned = new AtomicLong();
        if (finished.output().hasFolder(OutputLayout.RESULTS)) {
            Listing results = finished.output().folder(OutputLayout.RESULTS).list();
            new Pruner(rule, threads, Deadline.never()).run(results, (result, verdict) -> {
                if (verdict == Pruner.Verdict.IN_DOUBT) {
                    terminal.complain(
                            result.location() + ": kept, since its source is not known or cannot be looked at");
                } else {
                    pruned.incrementAndGet();
                    ofPruned.judged(result, verdict);
                }
            });
        }
        return pruned.get();
    }
}
