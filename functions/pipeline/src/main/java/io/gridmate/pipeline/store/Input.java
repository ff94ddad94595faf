package io.gridmate.pipeline.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOPredicate;

/** One argument of a command: a file, a folder, a prefix or a pipe. It may be listed more than once. */
public interface Input {
    /** The files to read, in key order. */
    Listing list() throws IOException;

    /** Where the files lie under their keys. A pipe lies nowhere. */
    default Optional<Store> folder() {
        return Optional.empty();
    }

    static Input in(Store folder, Input files) {
        return new Input() {
            @Override
            public Listing list() throws IOException {
                return files.list();
            }

            @Override
            public Optional<Store> folder() {
                return Optional.of(folder);
            }
        };
    }

    static Input only(SourceFile file) {
        return () -> Listing.of(List.of(file));
    }

    /** A file, or the chosen files below a folder. Those never include the one that is being written. */
    static Input local(Path path, Path beingWritten, IOPredicate<SourceFile> chosen) throws IOException {
        FileFacts facts = FileFacts.of(path);
        if (facts.kind() != FileFacts.Kind.FOLDER) {
            Input file = only(new LocalFile(String.valueOf(path.getFileName()), path, facts));
            return facts.kind() == FileFacts.Kind.FILE ? in(new FolderStore(path.resolveSibling("")), file) : file;
        }
        Optional<Object> written = FileFacts.identityOf(beingWritten);
        FolderWalk.Exclusion exclusion = (entry, seen) -> seen.kind() == FileFacts.Kind.FOLDER
                ? entry.endsWith(Store.OWN_FOLDER) || entry.endsWith(".git")
                : written.equals(Optional.of(seen.identity()));
        return in(new FolderStore(path), () -> new FolderWalk(path, exclusion).filter(chosen));
    }
}
