package io.gridmate.pipeline.internal.output;

import io.gridmate.formats.Result;
import io.gridmate.pipeline.internal.analysis.Deadline;
import io.gridmate.pipeline.internal.analysis.Threads;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Goes through result files, several at a time, to remove those whose source is gone. */
public record Pruner(Rule rule, int threads, Deadline deadline) {
    private static final int RESULTS_AT_A_TIME = 256;

    /** Removes a result if its source is gone, or in a dry run only pretends to. Any thread may call it. */
    public interface Rule {
        /** The source's key is the result's without its suffix. Returns whether the source is gone. */
        boolean apply(String source, String result) throws IOException;
    }

    /** Says whether a source exists. In doubt it says yes, or throws. */
    public interface Sources {
        boolean hold(String key) throws IOException;
    }

    /** Hears of each pruned result, in key order. */
    public interface Listener {
        void pruned(SourceFile result) throws IOException;
    }

    /** The rule for the {@code results/} of an output. */
    public static Rule deleting(Store results, Sources sources) {
        return (source, result) -> {
            boolean gone = !sources.hold(source);
            if (gone) {
                results.delete(result);
            }
            return gone;
        };
    }

    /** The same verdicts, with nothing deleted. */
    public static Rule listing(Sources sources) {
        return (source, result) -> !sources.hold(source);
    }

    /** If the deadline comes before the listing's end, returns the key after which to go on. */
    public Optional<String> run(Listing files, Listener listener) throws IOException {
        ExecutorService pool = Threads.pool("prune", threads);
        for (List<SourceFile> some = take(files); !some.isEmpty(); some = take(files)) {
            List<Future<Boolean>> verdicts = some.stream()
                    .map(file -> pool.submit(() -> prune(file.key())))
                    .toList();
            verdicts.forEach(Threads::awaitQuietly); // After a fault, nothing goes on deleting.
            for (int i = 0; i < some.size(); i++) {
                if (Threads.await(verdicts.get(i))) {
                    listener.pruned(some.get(i));
                }
            }
            if (deadline.hasPassed()) {
                return Optional.of(some.get(some.size() - 1).key());
            }
        }
        return Optional.empty();
    }

    private boolean prune(String key) throws IOException {
        return key.endsWith(Result.FILE_SUFFIX)
                && rule.apply(key.substring(0, key.length() - Result.FILE_SUFFIX.length()), key);
    }

    private static List<SourceFile> take(Listing files) throws IOException {
        List<SourceFile> some = new ArrayList<>();
        while (some.size() < RESULTS_AT_A_TIME) {
            Optional<SourceFile> file = files.next();
            if (file.isEmpty()) {
                break;
            }
            some.add(file.get());
        }
        return some;
    }
}
