package io.gridmate.pipeline.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.io.function.IOSupplier;

/**
 * One argument of a command: a file, a folder, a prefix or a pipe. It may be listed more than once.
 *
 * @param folder where the files lie under their keys. A pipe lies nowhere
 */
public record Input(Optional<Store> folder, IOSupplier<Listing> files) {
    /** The files to read, in key order. */
    public Listing list() throws IOException {
        return files.get();
    }

    public static Input in(Store folder, IOSupplier<Listing> files) {
        return new Input(Optional.of(folder), files);
    }

    public static Input only(Optional<Store> folder, SourceFile file) {
        return new Input(folder, () -> Listing.of(List.of(file)));
    }

    /** A file, or the chosen files below a folder. Those never include the one that is being written. */
    public static Input local(Path path, Path beingWritten, IOPredicate<SourceFile> chosen) throws IOException {
        LocalFile named = LocalFile.at(String.valueOf(path.getFileName()), path);
        if (!named.isFolder()) {
            return only(named.version().map(plain -> new FolderStore(path.resolveSibling(""))), named);
        }
        Predicate<SourceFile> written =
                Files.exists(beingWritten) ? LocalFile.at("", beingWritten)::isSameFile : file -> false;
        Predicate<LocalFile> leftOut = file -> file.isFolder()
                ? file.path().endsWith(Store.OWN_FOLDER) || file.path().endsWith(".git")
                : written.test(file);
        return in(new FolderStore(path), () -> new FolderWalk(path, leftOut).filter(chosen));
    }
}
