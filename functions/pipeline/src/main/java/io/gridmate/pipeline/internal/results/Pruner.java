package io.gridmate.pipeline.internal.results;

import io.gridmate.formats.Result;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.OrderedPool;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.util.Optional;

/** Goes through result files, several at a time, to remove those whose source is gone. */
public record Pruner(Rule rule, int threads, Deadline deadline) {
    /** So many are looked at even if the time is up, so that every invocation gets on. */
    private static final int FEWEST_RESULTS = 256;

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

    private record Judged(SourceFile result, Verdict verdict) {}

    /** If the deadline comes before the listing's end, returns the key after which to go on. */
    public Optional<String> run(Listing files, Listener listener) throws IOException {
        try (OrderedPool<Judged> pool = new OrderedPool<>("prune", threads, judged -> {
            if (judged.verdict() != Verdict.KEEP) {
                listener.judged(judged.result(), judged.verdict());
            }
        })) {
            long begun = 0;
            for (SourceFile file : files) {
                pool.add(0, () -> new Judged(file, prune(file.key())));
                if (++begun >= FEWEST_RESULTS && deadline.hasPassed()) {
                    pool.finish();
                    return Optional.of(file.key());
                }
            }
            pool.finish();
            return Optional.empty();
        }
    }

    private Verdict prune(String key) throws IOException {
        return key.endsWith(Result.FILE_SUFFIX)
                ? rule.apply(key.substring(0, key.length() - Result.FILE_SUFFIX.length()))
                : Verdict.KEEP;
    }
}
