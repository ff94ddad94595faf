package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.analysis.HeapShare;
import io.gridmate.pipeline.internal.analysis.Task;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Brings many files' results up to date, several at a time. Each result appears as soon as it is whole; summary rows
 * and failures come out in input order. Memory does not grow with the number of files. Good for one {@link #run}.
 */
public final class FileRun {
    private static final int GROUPS_PER_WORKER = 8;
    private static final int LOCAL_GROUP = 32;

    private record Underway(FileGroup group, Task<List<Outcome>> task) {}

    private final FileWork work;
    private final Crew crew;
    private final HeapShare heap;
    private final Memo memo;
    private final StoppableWatcher watcher;
    private final Queue<Underway> underway = new ArrayDeque<>();
    private Totals totals = Totals.NONE;

    public FileRun(FileWork work, Crew crew, Memo memo, Watcher watcher) {
        this.work = work;
        this.crew = crew;
        this.heap = HeapShare.forFiles(crew.limits());
        this.memo = memo;
        this.watcher = new StoppableWatcher(watcher);
    }

    /** Writes the summary's rows without its header. A fault in one file goes to the watcher, and the rest go on. */
    public Totals run(List<Input> inputs, OutputStream summary) throws IOException {
        try {
            workThrough(inputs, summary);
            return totals;
        } finally {
            callOff();
        }
    }

    /** After a fault that ends the run, no worker may go on writing behind the caller's back. */
    private void callOff() {
        watcher.stop();
        for (Underway rest = underway.poll(); rest != null; rest = underway.poll()) {
            rest.task().awaitQuietly();
        }
    }

    private void workThrough(List<Input> inputs, OutputStream summary) throws IOException {
        // Spare workers are there to overlap waits for the network, which a group would take one by one.
        int groupSize = crew.workers() > crew.threads() ? 1 : LOCAL_GROUP;
        FileGroup group = new FileGroup();
        for (int input = 0; input < inputs.size(); input++) {
            Listing files = inputs.get(input).list();
            for (Optional<SourceFile> file = files.next(); file.isPresent(); file = files.next()) {
                group.add(new FileGroup.Member(
                        input, file.get(), memo.recall(input, file.get().key())));
                if (group.isFull(groupSize)) {
                    start(group);
                    collect(GROUPS_PER_WORKER * crew.workers(), summary);
                    group = new FileGroup();
                }
            }
        }
        start(group);
        collect(0, summary);
    }

    private void start(FileGroup group) {
        heap.take(group.heap());
        underway.add(new Underway(group, crew.startErrand(() -> workOn(group))));
    }

    private List<Outcome> workOn(FileGroup group) throws IOException {
        try {
            List<Outcome> outcomes = new ArrayList<>();
            for (FileGroup.Member member : group.members()) {
                watcher.requireRunning();
                outcomes.add(work.run(member.file(), member.remembered(), crew, watcher));
            }
            return outcomes;
        } finally {
            heap.giveBack(group.heap());
        }
    }

    /** Takes in the groups that are done, and waits for more until at most so many are under way. */
    private void collect(int most, OutputStream summary) throws IOException {
        while (underway.size() > most
                || (!underway.isEmpty() && underway.element().task().isDone())) {
            Underway oldest = underway.remove();
            List<Outcome> outcomes = oldest.task().await();
            for (int i = 0; i < outcomes.size(); i++) {
                totals = totals.plus(takeIn(oldest.group().members().get(i), outcomes.get(i), summary));
            }
        }
    }

    private Totals takeIn(FileGroup.Member member, Outcome outcome, OutputStream summary) throws IOException {
        if (outcome instanceof Outcome.Analyzed analyzed) {
            return new Totals(append(member, analyzed.summary(), summary), 1, 0, 0);
        }
        if (outcome instanceof Outcome.Unchanged unchanged) {
            return new Totals(append(member, unchanged.summary(), summary), 0, 1, 0);
        }
        watcher.failed(member.file(), ((Outcome.Failed) outcome).fault());
        return new Totals(Counts.NONE, 0, 0, 1);
    }

    private Counts append(FileGroup.Member member, FileSummary part, OutputStream summary) throws IOException {
        try (Rows rows = part.rows()) {
            rows.copyTo(summary);
            memo.remember(member.input(), member.file().key(), part);
        }
        return part.tally();
    }
}
