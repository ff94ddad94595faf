package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.Options;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.FolderStore;
import io.gridmate.pipeline.internal.store.Stamp;
import io.gridmate.pipeline.internal.store.Store;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A whole run into a store: {@code results/}, then {@code summary.csv}. */
public record StoreRun(Options options, Store output, Redo redo) {
    public Totals run(List<Input> inputs, Crew crew, Watcher watcher) throws IOException {
        if (output instanceof FolderStore folder) {
            Closeable claim = folder.claim();
            try (claim;
                    MemoFile memo = new MemoFile(folder)) {
                Totals totals = summarize(inputs, new FileRun(work(), crew, memo, watcher));
                memo.commit();
                return totals;
            }
        }
        return summarize(inputs, new FileRun(work(), crew, Memo.NONE, watcher));
    }

    /** The work on each file. Making it writes nothing. */
    public FileWork work() throws IOException {
        Path scratch =
                output instanceof FolderStore folder ? folder.scratch() : Path.of(System.getProperty("java.io.tmpdir"));
        // With no result at all, asking after each one would be wasted: in S3, a request per file.
        Redo needed = redo == Redo.CHANGED && output.hasFolder(Layout.RESULTS) ? Redo.CHANGED : Redo.ALL;
        return new FileWork(options, output, needed, scratch);
    }

    private Totals summarize(List<Input> inputs, FileRun files) throws IOException {
        try (Draft summary = output.create(Layout.SUMMARY, Stamp.of(options.toString()))) {
            summary.out().write(SummaryCsv.header());
            Totals totals = files.run(inputs, summary.out());
            summary.commit();
            return totals;
        }
    }
}
