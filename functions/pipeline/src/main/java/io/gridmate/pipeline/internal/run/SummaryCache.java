package io.gridmate.pipeline.internal.run;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.analysis.Fingerprint;
import io.gridmate.pipeline.internal.analysis.Release;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.FolderStore;
import io.gridmate.pipeline.internal.store.KeyOrder;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The summaries of the last whole run into a folder, with which the next rebuilds {@code summary.csv} without opening
 * any result. It is read and replaced as a stream, in input order. Losing it costs only time.
 */
public final class SummaryCache implements Closeable {
    private static final String KEY = FolderStore.OWN_FOLDER + "/memo";
    private static final int END = Integer.MAX_VALUE;
    private static final int BUFFER = 1 << 16;

    private final Path scratch;
    private final DataInputStream old;
    private final Draft draft;
    private final DataOutputStream fresh;
    private final byte[] buffer = new byte[BUFFER];
    private int nextInput = END;
    private String nextKey = "";

    public SummaryCache(FolderStore folder) throws IOException {
        Fingerprint format = Fingerprint.of("memo", Release.VERSION);
        boolean intact = folder.fingerprintOf(KEY).equals(Optional.of(format));
        this.scratch = folder.scratch();
        this.draft = folder.create(KEY, format);
        this.fresh = new DataOutputStream(draft.out());
        this.old = new DataInputStream(
                intact ? new BufferedInputStream(folder.read(KEY), BUFFER) : InputStream.nullInputStream());
        if (intact) {
            readName();
        }
    }

    Optional<FileSummary> find(int input, String key) throws IOException {
        while (nextInput < input || (nextInput == input && KeyOrder.compare(nextKey, key) < 0)) {
            readSummary().rows().close();
        }
        return nextInput == input && nextKey.equals(key) ? Optional.of(readSummary()) : Optional.empty();
    }

    private FileSummary readSummary() throws IOException {
        Fingerprint fingerprint = new Fingerprint(old.readUTF());
        Counts counts = new Counts(old.readLong(), old.readLong(), old.readLong());
        SummaryRows rows = new SummaryRows(scratch);
        for (long left = old.readLong(); left > 0; left -= BUFFER) {
            int count = (int) Math.min(left, BUFFER);
            old.readFully(buffer, 0, count);
            rows.write(buffer, 0, count);
        }
        readName();
        return new FileSummary(fingerprint, Totals.oneUnchanged(counts), rows);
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
        fresh.writeLong(summary.rows().size());
        summary.rows().copyTo(fresh);
    }

    public void commit() throws IOException {
        fresh.writeInt(END);
        old.close();
        draft.commit();
    }

    @Override
    public void close() throws IOException {
        try (draft) {
            old.close();
        }
    }
}
