package io.gridmate.pipeline.run;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.io.GuardedOutput;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Boards written to a stream, or to one file after another. Each file appears whole, and no board is split between two. A
 * fault in writing ends the run, and is never blamed on an input.
 */
public final class BoardOutput implements Closeable {

    /** A file is full once it has reached either figure. */
    public record Capacity(long boards, long bytes) {
        private static final Capacity UNLIMITED = new Capacity(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /** A stream in the place of a file. */
    private record Streamed(OutputStream out) implements Draft {
        @Override
        public void commit() throws IOException {
            out.flush();
        }

        @Override
        public void close() {}
    }

    private final IOFunction<Long, Draft> drafts;
    private final IOFunction<String, Optional<SourceFile>> ownFile;
    private final Capacity capacity;
    private @Nullable Draft current;
    private CountingOutputStream out = new CountingOutputStream(OutputStream.nullOutputStream());
    private long boards;
    private long files;

    /** The functions start the file with a number, and find the file with a name if it is this output's. */
    private BoardOutput(
            IOFunction<Long, Draft> drafts, IOFunction<String, Optional<SourceFile>> ownFile, Capacity capacity) {
        this.drafts = drafts;
        this.ownFile = ownFile;
        this.capacity = capacity;
    }

    public static BoardOutput onto(OutputStream stream) {
        Draft buffered = new Streamed(new BufferedOutputStream(new GuardedOutput(stream, "cannot write"), 1 << 16));
        return new BoardOutput(number -> buffered, name -> Optional.empty(), Capacity.UNLIMITED);
    }

    public static BoardOutput single(Store folder, String name, Draft.IfPresent ifPresent) throws IOException {
        if (ifPresent == Draft.IfPresent.FAIL && folder.find(name).isPresent()) {
            throw taken(folder, name);
        }
        return new BoardOutput(
                number -> folder.createPlain(name, ifPresent),
                other -> other.equals(name) ? folder.find(name) : Optional.empty(),
                Capacity.UNLIMITED);
    }

    /**
     * Files such as {@code pack-000000.jsonl}, whose names sort in the order that they were written. It refuses a folder
     * that holds any such file: that may be the only copy of its boards, and two runs' files would pass for one series.
     */
    public static BoardOutput numbered(Store folder, String stem, int digits, String suffix, Capacity capacity)
            throws IOException {
        Predicate<String> ownName = Pattern.compile(Pattern.quote(stem) + "-\\d{6,}" + Pattern.quote(suffix))
                .asMatchPredicate();
        Optional<String> earlier = folder.findName(stem + "-", ownName);
        if (earlier.isPresent()) {
            throw taken(folder, earlier.get());
        }
        LongFunction<String> names = number -> stem + String.format(Locale.ROOT, "-%0" + digits + "d", number) + suffix;
        return new BoardOutput(
                number -> folder.createPlain(names.apply(number), Draft.IfPresent.FAIL),
                name -> ownName.test(name) ? folder.find(name) : Optional.empty(),
                capacity);
    }

    private static WorkFault taken(Store folder, String name) {
        return WorkFault.Kind.BAD_REQUEST.because(
                folder.locate(name) + " exists, and is never overwritten: remove it or choose another output");
    }

    public long files() {
        return files;
    }

    /** The stream to write one whole board to. */
    public OutputStream next() throws IOException {
        try {
            if (current != null && (boards >= capacity.boards() || out.getByteCount() >= capacity.bytes())) {
                finish();
            }
            if (current == null) {
                current = drafts.apply(files++);
                out = new CountingOutputStream(new GuardedOutput(current.out(), "cannot write"));
                boards = 0;
            }
        } catch (IOException fault) {
            throw GuardedOutput.fault("cannot write", fault);
        }
        boards++;
        return out;
    }

    /** Completes what was written. Without this, closing discards the last file. */
    public void finish() throws IOException {
        if (current != null) {
            current.commit();
            close();
        }
    }

    /** Whether this output made the file. */
    public boolean wrote(SourceFile file) throws IOException {
        String name = file.key().substring(file.key().lastIndexOf('/') + 1);
        return ownFile.apply(name).filter(file::isSameFile).isPresent();
    }

    @Override
    public void close() throws IOException {
        Draft last = current;
        current = null;
        IOUtils.close(last);
    }
}
