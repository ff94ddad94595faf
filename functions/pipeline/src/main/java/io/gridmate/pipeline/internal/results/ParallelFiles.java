package io.gridmate.pipeline.internal.results;

import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.HeapBudget;
import io.gridmate.pipeline.analysis.OrderedPool;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.io.Spool;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;

/**
 * Works on many files, several at a time. Summary rows and failures come out in input order, and memory does not grow
 * with the number of files. Good for one {@link #run}.
 */
public final class ParallelFiles {
    private static final int GROUPS_PER_WORKER = 8;
    private static final int LOCAL_GROUP = 32;

    /** The work on one file. Any thread may call it. */
    public interface Work {
        /** The cached summary is what an earlier run knew of the file. */
        FileSummary on(Input input, SourceFile file, Optional<SummaryCache.Hit> cached) throws IOException;
    }

    private final Work work;
    private final FileAnalyzer analyzer;
    private final int transfers;
    private final Optional<SummaryCache> cache;
    private final RunListener listener;
    private final byte[] buffer = new byte[1 << 17];
    private Totals totals = Totals.NONE;

    /** Beside a worker for each of the analyzer's threads, so many transfers overlap the waits for the network. */
    public ParallelFiles(
            Work work, FileAnalyzer analyzer, int transfers, Optional<SummaryCache> cache, RunListener listener) {
        this.work = work;
        this.analyzer = analyzer;
        this.transfers = transfers;
        this.cache = cache;
        this.listener = listener;
    }

    /**
     * Writes the summary's rows without its header. A fault in one file goes to the listener, and the rest go on. A
     * full disk, the deadline or a fault in listing ends the run, and no worker is left writing after that.
     */
    public Totals run(List<Input> inputs, OutputStream summary) throws IOException {
        try (OrderedPool<FileGroup> pool = pool(summary)) {
            FileGroup group = new FileGroup();
            for (int input = 0; input < inputs.size(); input++) {
                for (SourceFile file : inputs.get(input).list()) {
                    add(input, inputs.get(input), file, group);
                    if (group.isFull(transfers > 0 ? 1 : LOCAL_GROUP)) {
                        pool.add(group.heap(), group::run);
                        group = new FileGroup();
                    }
                }
            }
            pool.add(group.heap(), group::run);
            pool.finish();
            return totals;
        }
    }

    private OrderedPool<FileGroup> pool(OutputStream summary) {
        int workers = analyzer.solvers().threads() + transfers;
        IOConsumer<FileGroup> sink = group -> {
            for (FileGroup.Member member : group.members()) {
                totals = totals.plus(takeIn(member, summary));
            }
        };
        Executor threads = workers == 1 ? Runnable::run : Threads.pool("file", workers);
        HeapBudget heap = HeapBudget.forFiles(analyzer.options().limits());
        return new OrderedPool<>(threads, heap, GROUPS_PER_WORKER * workers, sink, task -> {
            analyzer.deadline().expire(); // An interrupt would also keep the worker from discarding its draft.
            task.cancel(false);
        });
    }

    private void add(int number, Input input, SourceFile file, FileGroup group) throws IOException {
        Optional<SummaryCache.Hit> cached = cache.isPresent() ? cache.get().find(number, file.key()) : Optional.empty();
        FutureTask<FileSummary> task = new FutureTask<>(() -> {
            analyzer.deadline().check();
            return work.on(input, file, cached);
        });
        group.add(new FileGroup.Member(number, file, task), cached);
    }

    private Totals takeIn(FileGroup.Member member, OutputStream summary) throws IOException {
        FileSummary done;
        try {
            done = Threads.await(member.work());
        } catch (IOException | RuntimeException | VirtualMachineError thrown) {
            listener.failed(member.file().location(), WorkFault.ofOneFile(thrown));
            return Totals.ONE_FAILED;
        }
        try (Spool rows = done.rows()) {
            IOUtils.copyLarge(rows.content(), summary, buffer);
            if (cache.isPresent()) {
                cache.get().add(member.input(), member.file().key(), done);
            }
        }
        listener.remarked(done.remarks());
        return done.totals();
    }
}
