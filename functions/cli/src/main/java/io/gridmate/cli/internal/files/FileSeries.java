package io.gridmate.cli.internal.files;

import io.gridmate.pipeline.internal.output.UncheckedOutput;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Boards written to one file after another. Each file appears whole, and no board is split between two. */
public final class FileSeries implements BoardOutput {
    /** A file is full once it has reached either figure. */
    public record Capacity(long boards, long bytes) {
        public static final Capacity UNLIMITED = new Capacity(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    private final BoardFolder shelf;
    private final LongFunction<String> names;
    private final Capacity capacity;
    private final Predicate<String> ownName;
    private @Nullable Filling current;
    private long files;

    private FileSeries(BoardFolder shelf, LongFunction<String> names, Predicate<String> ownName, Capacity capacity) {
        this.shelf = shelf;
        this.names = names;
        this.ownName = ownName;
        this.capacity = capacity;
    }

    public static FileSeries single(BoardFolder shelf, String name) {
        return new FileSeries(shelf, number -> name, name::equals, Capacity.UNLIMITED);
    }

    /** Files such as {@code pack-000000.jsonl}, whose names sort in the order that they were written. */
    public static FileSeries numbered(BoardFolder shelf, String stem, int digits, String suffix, Capacity capacity) {
        return new FileSeries(
                shelf,
                number -> {
                    String text = Long.toString(number);
                    return stem + "-" + "0".repeat(Math.max(0, digits - text.length())) + text + suffix;
                },
                name -> name.startsWith(stem + "-") && name.endsWith(suffix),
                capacity);
    }

    /** Where the first file would go, if something is there already. */
    public Optional<String> obstacle() throws IOException {
        String first = names.apply(0);
        return shelf.holds(first) ? Optional.of(shelf.locate(first)) : Optional.empty();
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
                current = new Filling(shelf.create(names.apply(files++)));
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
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
    public boolean wrote(SourceFile file) {
        String name = file.key().substring(file.key().lastIndexOf('/') + 1);
        return ownName.test(name) && shelf.isSameFile(name, file);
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
