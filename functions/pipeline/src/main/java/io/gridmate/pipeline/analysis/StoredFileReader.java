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
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOBiConsumer;

/**
 * Reads a stored file under its own options, and decides whose fault a failure is: a fault of the content or its
 * metadata becomes a rejection, while a fault of the storage or the deadline is thrown and never becomes a record.
 *
 * @param options the run's options, over which those in a file's metadata take precedence
 */
public record StoredFileReader(Options options, MetadataOptions metadataOptions, Deadline deadline) {
    /** With no time limit, and the metadata prefix that the environment names. */
    public StoredFileReader(Options options) {
        this(options, MetadataOptions.of(System.getenv()), Deadline.never());
    }

    /** Gives the sink the file's boards in order, unsolved, each with the analyzer that has the file's options. */
    public void read(String source, Map<String, String> metadata, InputStream in, IOBiConsumer<Analyzer, Reading> sink)
            throws IOException {
        Analyzer analyzer;
        try {
            analyzer = new Analyzer(metadata.isEmpty() ? options : metadataOptions.read(metadata, options));
        } catch (IllegalArgumentException wrong) {
            Problem problem = ErrorCode.BAD_OPTION.problem("the object's metadata: " + wrong.getMessage());
            sink.accept(new Analyzer(options), new Reading.Rejected(new Origin(source, 0, Optional.empty()), problem));
            return;
        }
        analyzer.read(source, deadline.guard(in), board -> sink.accept(analyzer, board));
    }

    /** Reads back what an analysis counted and summarized, from its records. The label is for messages. */
    public static Counts recount(InputStream records, String label, Deadline deadline, SummarySink summaries)
            throws IOException {
        RecordReader reader = new RecordReader(deadline.guard(records), label);
        Counts counts = Counts.NONE;
        for (Optional<Summary> next = reader.nextSummary(); next.isPresent(); next = reader.nextSummary()) {
            summaries.accept(next.get());
            counts = counts.plus(Counts.of(next.get()));
        }
        return counts;
    }
}
