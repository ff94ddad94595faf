package io.gridmate.pipeline.analysis;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The analysis of one stored file, for uploads, jobs and local runs alike. A bug or a lack of memory in it
 * is thrown as a {@link WorkFault}, and never becomes a record.
 *
 * @param options the run's options, over which those in a file's metadata take precedence
 */
public record FileAnalyzer(Options options, MetadataOptions metadataOptions, SolverPool solvers, Deadline deadline) {
    /** An analyzer with threads of its own, no time limit, and the metadata prefix that the environment names. */
    public FileAnalyzer(Options options, int threads) {
        this(options, MetadataOptions.of(System.getenv()), new SolverPool(threads, options.limits()), Deadline.never());
    }

    /** A digest of the release, the options and the limits for a file with this metadata, and of any further facts. */
    public Fingerprint fingerprint(Map<String, String> metadata, String... facts) {
        List<String> parts = new ArrayList<>(List.of(facts));
        parts.add(Release.VERSION + " " + options);
        String stated = metadataOptions.describe(metadata);
        parts.add(stated.equals(MetadataOptions.NONE_STATED) ? stated : metadataOptions.prefix() + " " + stated);
        return Fingerprint.of(parts.toArray(new String[0]));
    }

    /** Writes the records of one file. Closes neither stream. */
    public Counts analyze(
            String source, Map<String, String> metadata, InputStream in, OutputStream records, SummarySink summaries)
            throws IOException {
        try (OrderedSolver solver = new OrderedSolver(this, ResultPrinter.RECORDS, records, summaries)) {
            solver.feed(source, metadata, in);
            return solver.finish();
        }
    }
}
