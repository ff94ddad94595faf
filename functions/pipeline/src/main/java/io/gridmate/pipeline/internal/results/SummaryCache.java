package io.gridmate.pipeline.internal.results;

import io.gridmate.formats.Counts;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.Release;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.io.Spool;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.KeyOrder;
import io.gridmate.pipeline.store.Label;
import io.gridmate.pipeline.store.Store;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/**
 * An index to the {@code summary.csv} of the last whole run into a folder, with which the next copies each unchanged
 * file's rows without opening its result. Both are read and replaced as streams, in input order. Losing either costs
 * only time.
 *
 * <p>It also spares that run from checking the results' bytes, unless a result has changed since or the machine has
 * restarted. Forcing each result to the disk would be far slower, and only a restart loses what was not forced.
 */
public final class SummaryCache implements Closeable {
    private static final String KEY = Store.OWN_FOLDER + "/memo";
    private static final int END = Integer.MAX_VALUE;
    private static final int BUFFER = 1 << 16;

    /** A file's summary. Its result was whole when it was checked, and the machine has been running since. */
    public record Hit(FileSummary summary, Instant checked) {
        public boolean describes(Label result) {
            return summary.fingerprint().equals(result.fingerprint());
        }

        public boolean vouchesFor(Store.Entry result) {
            return describes(result.label()) && result.changed().isBefore(checked);
        }
    }

    private final Path scratch;
    private final Instant checked;
    private final Label label =
            new Label(Fingerprint.of(System.currentTimeMillis() + " " + System.nanoTime()), bootId());
    private final DataInputStream old;
    private final InputStream oldRows;
    private final Draft draft;
    private final DataOutputStream fresh;
    private final byte[] buffer = new byte[BUFFER];
    private int nextInput = END;
    private String nextKey = "";

    public SummaryCache(Store folder) throws IOException {
        Optional<Store.Entry> entry = folder.entry(KEY);
        boolean usable = entry.isPresent() && isIndexOfSummary(entry.get().label(), folder);
        this.checked = usable && entry.get().label().source().equals(label.source())
                ? entry.get().changed()
                : Instant.MIN;
        this.scratch = folder.scratch();
        this.draft = folder.create(KEY, label);
        this.fresh = new DataOutputStream(draft.out());
        this.old = new DataInputStream(usable ? open(folder, KEY) : InputStream.nullInputStream());
        this.oldRows = usable ? open(folder, OutputLayout.SUMMARY) : InputStream.nullInputStream();
        if (usable) {
            oldRows.skipNBytes(SummaryCsv.header().length);
            readName();
        }
    }

    /** The label for this run's summary, which ties it to this index. */
    public Label summaryLabel() {
        return summaryLabel(label);
    }

    private static Label summaryLabel(Label index) {
        return new Label(Fingerprint.of(Release.VERSION, index.fingerprint().hex()), "");
    }

    private static boolean isIndexOfSummary(Label index, Store folder) throws IOException {
        Label summary =
                folder.entry(OutputLayout.SUMMARY).map(Store.Entry::label).orElse(Label.NONE);
        return summary.fingerprint().equals(summaryLabel(index).fingerprint())
                && folder.isIntact(KEY)
                && folder.isIntact(OutputLayout.SUMMARY);
    }

    private static InputStream open(Store folder, String key) throws IOException {
        return new BufferedInputStream(folder.read(key), BUFFER);
    }

    /** Differs after each restart of the machine. Where the system gives no sign of one, it differs every time. */
    private static String bootId() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/random/boot_id")).substring(0, 8);
        } catch (IOException notLinux) {
            Instant began = ProcessHandle.of(1)
                    .flatMap(first -> first.info().startInstant())
                    .orElse(Instant.now());
            return Long.toHexString(began.toEpochMilli());
        }
    }

    Optional<Hit> find(int input, String key) throws IOException {
        while (nextInput < input || (nextInput == input && KeyOrder.compare(nextKey, key) < 0)) {
            readSummary().rows().close();
        }
        return nextInput == input && nextKey.equals(key)
                ? Optional.of(new Hit(readSummary(), checked))
                : Optional.empty();
    }

    private FileSummary readSummary() throws IOException {
        Fingerprint fingerprint = new Fingerprint(old.readUTF());
        Counts counts = new Counts(old.readLong(), old.readLong(), old.readLong());
        Remarks remarks = Remarks.readFrom(old);
        Spool rows = new Spool(scratch, FileSummary.ROWS_IN_MEMORY);
        IOUtils.copyLarge(oldRows, rows, 0, old.readLong(), buffer);
        readName();
        return new FileSummary(fingerprint, Totals.oneUnchanged(counts), remarks, rows);
    }

    private void readName() throws IOException {
        nextInput = old.readInt();
        nextKey = nextInput == END ? "" : old.readUTF();
    }

    void add(int input, String key, FileSummary summary) throws IOException {
        fresh.writeInt(input);
        fresh.writeUTF(key);
        fresh.writeUTF(summary.fingerprint().hex());
        Counts counts = summary.totals().boards();
        fresh.writeLong(counts.first());
        fresh.writeLong(counts.second());
        fresh.writeLong(counts.rejected());
        summary.remarks().writeTo(fresh);
        fresh.writeLong(summary.rows().size());
    }

    public void commit() throws IOException {
        fresh.writeInt(END);
        IOUtils.close(old, oldRows);
        draft.commit();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(old, oldRows, draft);
    }
}
