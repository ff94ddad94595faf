package io.gridmate.pipeline.run;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.util.function.Predicate;

/** Which of the files below a folder or prefix are board files: those that the globs choose, less output and litter. */
public final class InputNames implements Predicate<String> {
    private final Predicate<String> files;
    private final Predicate<String> folders;

    /** Hears of a file that could hold a board and is not read. */
    public interface Listener {
        void passedOver(String location, String reason) throws IOException;
    }

    public InputNames(Options options) {
        this.files = options.fileFilter();
        this.folders = options.without(Option.INCLUDE).fileFilter();
    }

    /** A name with a final slash is a folder that could not be listed, and may hold files that are included. */
    @Override
    public boolean test(String key) {
        return !key.endsWith(Result.FILE_SUFFIX) && !isHidden(key) && (key.endsWith("/") ? folders : files).test(key);
    }

    /** Also leaves out the summary of any run, which its content gives away. */
    public boolean admits(SourceFile file, Listener listener) throws IOException {
        String key = file.key();
        if (test(key)) {
            return !("/" + key).endsWith("/" + OutputLayout.SUMMARY) || !isSummary(file);
        } else if (isHidden(key)) {
            return false;
        }
        if (key.endsWith(Result.FILE_SUFFIX)) {
            if (!("/" + file.location().replace('\\', '/')).contains("/" + OutputLayout.RESULTS) && files.test(key)) {
                listener.passedOver(file.location(), "its name is that of a result file");
            }
        } else if (!folders.test(key)
                && folders.test(key + "/-")) { // Only notes are left out as a file and not as a folder.
            listener.passedOver(file.location(), "its name is that of notes about a folder");
        }
        return false;
    }

    private static boolean isSummary(SourceFile file) {
        try {
            return OutputLayout.isSummary(file);
        } catch (IOException unreadable) {
            return false; // Then it fails in its turn, like any other file.
        }
    }

    /** An output's own folder, or a draft beside a file that is being written. */
    private static boolean isHidden(String key) {
        return key.contains(Store.OWN_FOLDER) && key.matches("(?s)(.*/)?\\.gridmate(/.*|-\\d+--?\\d+)");
    }
}
