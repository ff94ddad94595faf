package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.internal.read.NameFilter;
import io.gridmate.formats.internal.read.ReadOptions;
import io.gridmate.formats.internal.record.Result;
import io.gridmate.pipeline.internal.store.FolderStore;
import java.util.function.Predicate;

/** Which of the names below a folder or prefix are board files: those that the globs choose, less results and litter. */
public final class InputNames implements Predicate<String> {
    private final NameFilter files;
    private final NameFilter folders;

    public InputNames(ReadOptions options) {
        ReadOptions excluding = ReadOptions.defaults();
        for (String glob : options.exclude()) {
            excluding = excluding.with("exclude", glob);
        }
        this.files = NameFilter.forFiles(options);
        this.folders = NameFilter.forFiles(excluding);
    }

    /** A name with a final slash is a folder that could not be listed, and may hold files that are included. */
    @Override
    public boolean test(String key) {
        boolean ours = key.endsWith(Result.FILE_SUFFIX)
                || key.startsWith(FolderStore.OWN_FOLDER)
                || key.contains("/" + FolderStore.OWN_FOLDER);
        return !ours && (key.endsWith("/") ? folders : files).accepts(key);
    }
}
