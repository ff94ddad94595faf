package io.gridmate.pipeline.analysis;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Counts;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Options;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Summary;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The analysis of one stored file, for uploads, jobs and local runs alike. It decides the file's options, the
 * fingerprint of its result, and whose fault a failure is: a fault of the content or its metadata becomes a rejection,
 * while a fault of the storage, the deadline or an {@link UnexpectedFault} is thrown and never becomes a record.
 *
 * @param options the run's options, over which those in a file's metadata take precedence
 */
public record FileAnalyzer(Options options, MetadataOptions metadataOptions, SolverPool solvers, Deadline deadline) {
    /** Takes a file's boards in order, each with the analyzer that has the file's options. */
    public interface BoardSink {
        void accept(Analyzer analyzer, Reading board) throws IOException;
    }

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
            feed(source, metadata, in, solver);
            return solver.finish();
        }
    }

    /** Adds the file's boards to those of earlier files. Their results may still be under way on return. */
    public void feed(String source, Map<String, String> metadata, InputStream in, OrderedSolver solver)
            throws IOException {
        read(source, metadata, solver.paced(in), solver::add);
    }

    /** Reads back what {@link #analyze} counted and summarized, from its records. The label is for messages. */
    public Counts recount(InputStream records, String label, SummarySink summaries) throws IOException {
        RecordReader reader = new RecordReader(new GuardedInput(records, deadline), label);
        Counts counts = Counts.NONE;
        for (Optional<Summary> next = reader.nextSummary(); next.isPresent(); next = reader.nextSummary()) {
            summaries.accept(next.get());
            counts = counts.plus(Counts.of(next.get()));
        }
        return counts;
    }

    /** Gives the sink the file's boards, unsolved. */
    public void read(String source, Map<String, String> metadata, InputStream in, BoardSink sink) throws IOException {
        Analyzer analyzer;
        try {
            analyzer = new Analyzer(metadata.isEmpty() ? options : metadataOptions.read(metadata, options));
        } catch (IllegalArgumentException wrong) {
            Problem problem = ErrorCode.BAD_OPTION.problem("the object's metadata: " + wrong.getMessage());
            sink.accept(new Analyzer(options), new Reading.Rejected(new Origin(source, 0, Optional.empty()), problem));
            return;
        }
        GuardedInput guarded = new GuardedInput(in, deadline);
        try {
            analyzer.read(source, guarded, board -> sink.accept(analyzer, board));
        } catch (RuntimeException | VirtualMachineError fault) {
            throw UnexpectedFault.of(fault);
        }
        if (guarded.fault != null) {
            throw guarded.fault; // A decoder took it for bad content.
        }
    }

    /** Fails once the deadline has passed, and remembers any fault. */
    private static final class GuardedInput extends FilterInputStream {
        private final Deadline deadline;
        private @Nullable IOException fault;

        GuardedInput(InputStream in, Deadline deadline) {
            super(in);
            this.deadline = deadline;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            try {
                deadline.check();
                return in.read(into, offset, length);
            } catch (IOException thrown) {
                fault = thrown;
                throw thrown;
            }
        }
    }
}
