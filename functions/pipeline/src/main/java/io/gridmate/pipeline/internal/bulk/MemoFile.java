package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.analysis.Release;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.FolderStore;
import io.gridmate.pipeline.internal.store.KeyOrder;
import io.gridmate.pipeline.internal.store.Stamp;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A memo in the output folder, read and written as a stream beside the listing. With it, a second run rebuilds the
 * summary without opening any result.
 */
final class MemoFile implements Memo, Closeable {
    private static final String KEY = Layout.HIDDEN + "memo";
    private static final int END = Integer.MAX_VALUE;
    private static final int BUFFER = 1 << 16;

    private final Path scratch;
    private final DataInputStream old;
    private final Draft draft;
    private final DataOutputStream fresh;
    private final byte[] buffer = new byte[BUFFER];
    private int nextInput = END;
    private String nextKey = "";

    MemoFile(FolderStore folder) throws IOException {
        Stamp format = Stamp.of("memo", Release.VERSION);
        boolean intact = folder.stampOf(KEY).equals(Optional.of(format));
        this.scratch = folder.scratch();
        this.draft = folder.create(KEY, format);
        this.fresh = new DataOutputStream(draft.out());
        this.old = new DataInputStream(
                intact ? new BufferedInputStream(folder.read(KEY), BUFFER) : InputStream.nullInputStream());
        if (intact) {
            readName();
        }
    }

    @Override
    public Optional<FileSummary> recall(int input, String key) throws IOException {
        while (nextInput < input || (nextInput == input && KeyOrder.compare(nextKey, key) < 0)) {
            readSummary().rows().close();
        }
        return nextInput == input && nextKey.equals(key) ? Optional.of(readSummary()) : Optional.empty();
    }

    private FileSummary readSummary() throws IOException {
        Stamp stamp = new Stamp(old.readUTF());
        Counts tally = new Counts(old.readLong(), old.readLong(), old.readLong());
        Rows rows = new Rows(scratch);
        for (long left = old.readLong(); left > 0; left -= BUFFER) {
            int count = (int) Math.min(left, BUFFER);
            old.readFully(buffer, 0, count);
            rows.write(buffer, 0, count);
        }
        readName();
        return new FileSummary(stamp, tally, rows);
    }

    private void readName() throws IOException {
        nextInput = old.readInt();
        nextKey = nextInput == END ? "" : old.readUTF();
    }

    @Override
    public void remember(int input, String key, FileSummary summary) throws IOException {
        fresh.writeInt(input);
        fresh.writeUTF(key);
        fresh.writeUTF(summary.stamp().hex());
        fresh.writeLong(summary.tally().first());
        fresh.writeLong(summary.tally().second());
        fresh.writeLong(summary.tally().rejected());
        fresh.writeLong(summary.rows().size());
        summary.rows().copyTo(fresh);
    }

    void commit() throws IOException {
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
