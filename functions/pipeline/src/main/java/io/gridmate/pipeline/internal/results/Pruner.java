package io.gridmate.pipeline.internal.results;

import io.gridmate.formats.Result;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Goes through result files, several at a time, to remove those whose source is gone. */
public record Pruner(Rule rule, int threads, Deadline deadline) {
    private static final int RESULTS_AT_A_TIME = 256;

    public enum Verdict {
        KEEP,
        PRUNE,
        /** Kept, since the source is not known or cannot be looked at. */
        IN_DOUBT
    }

    /** Removes a result if its source is gone, or in a dry run only pretends to. Any thread may call it. */
    public interface Rule {
        /** The source's key is the result's without its suffix. */
        Verdict apply(String source) throws IOException;
    }

    /** Hears of each result that is pruned or in doubt, in key order. */
    public interface Listener {
        void judged(SourceFile result, Verdict verdict) throws IOException;
    }

    /** The rule for the {@code results/} of an output. */
    public static Rule deleting(Store results, Provenance provenance) {
        return source -> {
            Verdict verdict = provenance.verdictOn(source);
            if (verdict == Verdict.PRUNE) {
                results.delete(source + Result.FILE_SUFFIX);
            }
            return verdict;
        };
    }

    /** The same verdicts, with nothing deleted. */
    public static Rule listing(Provenance provenance) {
        return provenance::verdictOn;
    }

    /** If the deadline comes before the listing's end, returns the key after which to go on. */
    public Optional<String> run(Listing files, Listener listener) throws IOException {
        ExecutorService pool = Threads.pool("prune", threads);
        for (List<SourceFile> some = take(files); !some.isEmpty(); some = take(files)) {
            List<Future<Verdict>> verdicts = some.stream()
                    .map(file -> pool.submit(() -> prune(file.key())))
                    .toList();
            verdicts.forEach(Threads::awaitQuietly); // After a fault, nothing goes on deleting.
            for (int i = 0; i < some.size(); i++) {
                Verdict verdict = Threads.await(verdicts.get(i));
                if (verdict != Verdict.KEEP) {
                    listener.judged(some.get(i), verdict);
                }
            }
            if (deadline.hasPassed()) {
                return Optional.of(some.get(some.size() - 1).key());
            }
        }
        return Optional.empty();
    }

    private Verdict prune(String key) throws IOException {
        return key.endsWith(Result.FILE_SUFFIX)
                ? rule.apply(key.substring(0, key.length() - Result.FILE_SUFFIX.length()))
                : Verdict.KEEP;
    }

    private static List<SourceFile> take(Listing files) {
        List<SourceFile> some = new ArrayList<>();
        for (SourceFile file : files) {
            some.add(file);
            if (some.size() == RESULTS_AT_A_TIME) {
                break;
            }
        }
        return some;
    }
}
