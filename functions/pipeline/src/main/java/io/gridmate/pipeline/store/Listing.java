package io.gridmate.pipeline.store;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.io.function.Uncheck;

/** Files, one at a time. It can be gone through once. It holds nothing open, so it may be left unfinished. */
public interface Listing extends Iterable<SourceFile> {
    Optional<SourceFile> next() throws IOException;

    /** A fault in listing is thrown as an UncheckedIOException. */
    @Override
    default Iterator<SourceFile> iterator() {
        return Stream.generate(() -> Uncheck.get(this::next))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .iterator();
    }

    static Listing of(List<? extends SourceFile> files) {
        Iterator<? extends SourceFile> rest = files.iterator();
        return () -> rest.hasNext() ? Optional.of(rest.next()) : Optional.empty();
    }

    default Listing filter(IOPredicate<SourceFile> wanted) {
        return () -> {
            Optional<SourceFile> file = next();
            while (file.isPresent() && !wanted.test(file.get())) {
                file = next();
            }
            return file;
        };
    }
}
