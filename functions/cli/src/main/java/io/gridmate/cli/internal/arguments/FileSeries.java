package io.gridmate.cli.internal.arguments;

import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.pipeline.run.UncheckedOutput;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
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
    private @Nullable Filling current;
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

    static FileSeries single(Store folder, String name, Draft.IfPresent ifPresent) throws IOException {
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
        LongFunction<String> names = number -> {
            String text = Long.toString(number);
            return stem + "-" + "0".repeat(Math.max(0, digits - text.length())) + text + suffix;
        };
        return new FileSeries(folder, names, ownName, capacity, Draft.IfPresent.FAIL);
    }

    private static UsageException taken(Store folder, String name) {
        return new UsageException(
                folder.locate(name) + " exists, and is never overwritten: remove it or choose another output");
    }

    public long files() {
        return files;
    }

    @Override
    public OutputStream next() {
        try {
            if (current != null && (current.boards >= capacity.boards() || current.bytes >= capacity.bytes())) {
                finish();
            }
            if (current == null) {
                current = new Filling(folder.createPlain(names.apply(files++), ifPresent));
            }
        } catch (IOException fault) {
            throw new UncheckedOutput.Fault(fault);
        }
        current.boards++;
        return current;
    }

    @Override
    public void finish() throws IOException {
        if (current != null) {
            current.draft.commit();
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
        Filling last = current;
        current = null;
        if (last != null) {
            last.draft.close();
        }
    }

    private static final class Filling extends UncheckedOutput {
        private final Draft draft;
        private long boards;
        private long bytes;

        Filling(Draft draft) {
            super(draft.out());
            this.draft = draft;
        }

        @Override
        public void write(byte[] text, int offset, int length) {
            super.write(text, offset, length);
            bytes += length;
        }
    }
}
