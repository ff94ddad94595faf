package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.Terminal;
import io.gridmate.pipeline.internal.analysis.Deadline;
import io.gridmate.pipeline.internal.output.OutputLayout;
import io.gridmate.pipeline.internal.output.Pruner;
import io.gridmate.pipeline.internal.store.Store;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;

/** The work of {@code --prune}: removes from an output the results whose source none of the inputs holds. */
record PruneStep(Store output, Pruner.Sources sources, int threads, Terminal terminal) {
    void run() throws IOException {
        Closeable claim = output.claim();
        try (claim) {
            Store results = output.folder(OutputLayout.RESULTS);
            long pruned = apply(Pruner.deleting(results, sources), result -> {});
            terminal.complain("pruned " + Figures.count(pruned, "result"));
        }
    }

    void list() throws IOException {
        long pruned = apply(
                Pruner.listing(sources),
                result -> terminal.println("prune   " + Terminal.printable(result.location())));
        terminal.complain("would prune " + Figures.count(pruned, "result"));
    }

    private long apply(Pruner.Rule rule, Pruner.Listener listener) throws IOException {
        AtomicLong pruned = new AtomicLong();
        if (output.hasFolder(OutputLayout.RESULTS)) {
            new Pruner(rule, threads, Deadline.never())
                    .run(output.folder(OutputLayout.RESULTS).list(), result -> {
                        pruned.incrementAndGet();
                        listener.pruned(result);
                    });
        }
        return pruned.get();
    }
}
