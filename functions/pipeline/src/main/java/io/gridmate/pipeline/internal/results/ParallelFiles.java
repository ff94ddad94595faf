package io.gridmate.pipeline.internal.results;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.HeapBudget;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.analysis.UnexpectedFault;
import io.gridmate.pipeline.store.DiskFault;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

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

    private record Underway(FileGroup group, Future<?> task) {}

    private final Work work;
    private final Deadline deadline;
    private final int workers;
    private final int groupSize;
    private final Executor executor;
    private final HeapBudget heap;
    private final Optional<SummaryCache> cache;
    private final RunListener listener;
    private final Queue<Underway> underway = new ArrayDeque<>();
    private Totals totals = Totals.NONE;

    /** Beside a worker for each of the analyzer's threads, so many transfers overlap the waits for the network. */
    public ParallelFiles(
            Work work, FileAnalyzer analyzer, int transfers, Optional<SummaryCache> cache, RunListener listener) {
        this.work = work;
        this.deadline = analyzer.deadline();
        this.workers = analyzer.solvers().threads() + transfers;
        this.groupSize = transfers > 0 ? 1 : LOCAL_GROUP;
        this.executor = workers == 1 ? Runnable::run : Threads.pool("file", workers);
        this.heap = HeapBudget.forFiles(analyzer.options().limits());
        this.cache = cache;
        this.listener = listener;
    }

    /**
     * Writes the summary's rows without its header. A fault in one file goes to the listener, and the rest go on. A
     * full disk, the deadline or a fault in listing ends the run, and no worker is left writing after that.
     */
    public Totals run(List<Input> inputs, OutputStream summary) throws IOException {
        try {
            FileGroup group = new FileGroup();
            for (int input = 0; input < inputs.size(); input++) {
                for (SourceFile file : inputs.get(input).list()) {
                    add(input, inputs.get(input), file, group);
                    if (group.isFull(groupSize)) {
                        start(group);
                        collect(GROUPS_PER_WORKER * workers, summary);
                        group = new FileGroup();
                    }
                }
            }
            start(group);
            collect(0, summary);
            return totals;
        } finally {
            for (Underway rest : underway) {
                deadline.expire();
                Threads.awaitQuietly(rest.task());
            }
        }
    }

    private void add(int number, Input input, SourceFile file, FileGroup group) throws IOException {
        Optional<SummaryCache.Hit> cached = cache.isPresent() ? cache.get().find(number, file.key()) : Optional.empty();
        FutureTask<FileSummary> task = new FutureTask<>(() -> {
            deadline.check();
            try {
                return work.on(input, file, cached);
            } catch (RuntimeException | VirtualMachineError fault) {
                throw UnexpectedFault.of(fault);
            }
        });
        group.add(new FileGroup.Member(number, file, task), cached);
    }

    private void start(FileGroup group) {
        heap.take(group.heap());
        FutureTask<?> task = new FutureTask<>(
                () -> {
                    group.members().forEach(member -> member.work().run());
                    heap.giveBack(group.heap());
                },
                group);
        underway.add(new Underway(group, task));
        executor.execute(task);
    }

    /** Takes in the groups that are done, and waits for more until at most so many are under way. */
    private void collect(int most, OutputStream summary) throws IOException {
        while (underway.size() > most
                || (!underway.isEmpty() && underway.element().task().isDone())) {
            Underway oldest = underway.remove();
            Threads.await(oldest.task());
            for (FileGroup.Member member : oldest.group().members()) {
                totals = totals.plus(takeIn(member, summary));
            }
        }
    }

    private Totals takeIn(FileGroup.Member member, OutputStream summary) throws IOException {
        FileSummary done;
        try {
            done = Threads.await(member.work());
        } catch (DiskFault | Store.InUse | Deadline.Passed fatal) {
            throw fatal;
        } catch (IOException fault) {
            listener.failed(member.file().location(), fault);
            return Totals.ONE_FAILED;
        }
        try (SummaryRows rows = done.rows()) {
            rows.copyTo(summary);
            if (cache.isPresent()) {
                cache.get().add(member.input(), member.file().key(), done);
            }
        }
        return done.totals();
    }
}
