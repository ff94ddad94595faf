package io.gridmate.pipeline.internal.store;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Files, one at a time. It holds nothing open, so it may be left unfinished. */
public interface Listing {
    Optional<SourceFile> next() throws IOException;

    static Listing of(List<? extends SourceFile> files) {
        Iterator<? extends SourceFile> rest = files.iterator();
        return () -> rest.hasNext() ? Optional.of(rest.next()) : Optional.empty();
    }

    default Listing filter(Predicate<SourceFile> wanted) {
        return () -> {
            Optional<SourceFile> file = next();
            while (file.isPresent() && !wanted.test(file.get())) {
                file = next();
            }
            return file;
        };
    }
}
