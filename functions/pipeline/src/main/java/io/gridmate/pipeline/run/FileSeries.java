package io.gridmate.pipeline.run;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.io.GuardedOutput;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;

/** Boards written to one file after another. Each file appears whole, and no board is split between two. */
public final class FileSeries implements BoardOutput {
    /** A file is full once it has reached either figure. */
    public record Capacity(long boards, long bytes) {
        public static final Capacity UNLIMITED = new Capacity(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    private final Store folder;
    private final LongFunction<String> names;
    private final Predicate<String> ownName;
    private final Capacity capacity;
    private final Draft.IfPresent ifPresent;
    private @Nullable Draft current;
    private CountingOutputStream out = new CountingOutputStream(OutputStream.nullOutputStream());
    private long boards;
    private long files;

    private FileSeries(
            Store folder,
            LongFunction<String> names,
            Predicate<String> ownName,
            Capacity capacity,
            Draft.IfPresent ifPresent) {
        this.folder = folder;
        this.names = names;
        this.ownName = ownName;
        this.capacity = capacity;
        this.ifPresent = ifPresent;
    }

    public static FileSeries single(Store folder, String name, Draft.IfPresent ifPresent) throws IOException {
        if (ifPresent == Draft.IfPresent.FAIL && folder.find(name).isPresent()) {
            throw taken(folder, name);
        }
        return new FileSeries(folder, number -> name, name::equals, Capacity.UNLIMITED, ifPresent);
    }

    /**
     * Files such as {@code pack-000000.jsonl}, whose names sort in the order that they were written. It refuses a folder
     * that holds any such file: that may be the only copy of its boards, and two runs' files would pass for one series.
     */
    public static FileSeries numbered(Store folder, String stem, int digits, String suffix, Capacity capacity)
            throws IOException {
        Predicate<String> ownName = Pattern.compile(Pattern.quote(stem) + "-\\d{6,}" + Pattern.quote(suffix))
                .asMatchPredicate();
        Optional<String> earlier = folder.findName(stem + "-", ownName);
        if (earlier.isPresent()) {
            throw taken(folder, earlier.get());
        }
        LongFunction<String> names = number -> stem + String.format(Locale.ROOT, "-%0" + digits + "d", number) + suffix;
        return new FileSeries(folder, names, ownName, capacity, Draft.IfPresent.FAIL);
    }

    private static WorkFault taken(Store folder, String name) {
        return WorkFault.Kind.BAD_REQUEST.because(
                folder.locate(name) + " exists, and is never overwritten: remove it or choose another output");
    }

    public long files() {
        return files;
    }

    @Override
    public OutputStream next() throws IOException {
        try {
            if (current != null && (boards >= capacity.boards() || out.getByteCount() >= capacity.bytes())) {
                finish();
            }
            if (current == null) {
                current = folder.createPlain(names.apply(files++), ifPresent);
                out = new CountingOutputStream(new GuardedOutput(current.out(), "cannot write"));
                boards = 0;
            }
        } catch (IOException fault) {
            throw GuardedOutput.fault("cannot write", fault);
        }
        boards++;
        return out;
    }

    @Override
    public void finish() throws IOException {
        if (current != null) {
            current.commit();
            close();
        }
    }

    @Override
    public boolean wrote(SourceFile file) throws IOException {
        String name = file.key().substring(file.key().lastIndexOf('/') + 1);
        return ownName.test(name) && folder.find(name).filter(file::isSameFile).isPresent();
    }

    @Override
    public void close() throws IOException {
        Draft last = current;
        current = null;
        if (last != null) {
            last.close();
        }
    }
}
