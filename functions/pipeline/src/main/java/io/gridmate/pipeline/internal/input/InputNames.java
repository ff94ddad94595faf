package io.gridmate.pipeline.internal.input;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.internal.store.FolderStore;
import java.util.function.Predicate;

/** Which of the names below a folder or prefix are board files: those that the globs choose, less results and litter. */
public final class InputNames implements Predicate<String> {
    private final Predicate<String> files;
    private final Predicate<String> folders;

    public InputNames(Options options) {
        this.files = options.fileFilter();
        this.folders = options.without(Option.INCLUDE).fileFilter();
    }

    /** A name with a final slash is a folder that could not be listed, and may hold files that are included. */
    @Override
    public boolean test(String key) {
        boolean ours = key.endsWith(Result.FILE_SUFFIX)
                || key.startsWith(FolderStore.OWN_FOLDER)
                || key.contains("/" + FolderStore.OWN_FOLDER);
        return !ours && (key.endsWith("/") ? folders : files).test(key);
    }
}
