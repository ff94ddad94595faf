package io.gridmate.pipeline.internal.results;

import io.gridmate.formats.Result;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.OrderedPool;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IORunnable;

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

    /**
     * The listener hears of each result that is pruned or in doubt, in key order. If the deadline comes before the listing's
     * end, this returns the key after which to go on.
     */
    public Optional<String> run(Listing files, IOBiConsumer<SourceFile, Verdict> listener) throws IOException {
        try (OrderedPool<IORunnable> pool = new OrderedPool<>("prune", threads, IORunnable::run)) {
            long begun = 0;
            for (SourceFile file : files) {
                pool.add(0, () -> {
                    Verdict verdict = prune(file.key());
                    return verdict == Verdict.KEEP ? IORunnable.noop() : () -> listener.accept(file, verdict);
                });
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
