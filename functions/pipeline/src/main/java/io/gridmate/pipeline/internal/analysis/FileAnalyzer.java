package io.gridmate.pipeline.internal.analysis;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Counts;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Options;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.pipeline.internal.options.MetadataOptions;
import io.gridmate.pipeline.internal.store.Stamp;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;

/** The {@link Analyzer} for a stored file, whose metadata may state options of its own. */
public final class FileAnalyzer {
    private final Options options;
    private final Analyzer analyzer;
    private final Optional<Problem> refusal;

    public FileAnalyzer(Options options) {
        this(options, Optional.empty());
    }

    private FileAnalyzer(Options options, Optional<Problem> refusal) {
        this.options = options;
        this.analyzer = new Analyzer(options);
        this.refusal = refusal;
    }

    /** The options in the metadata take precedence. Wrong ones make the file's result a single rejection. */
    public FileAnalyzer forMetadata(Map<String, String> metadata) {
        try {
            return metadata.isEmpty() ? this : new FileAnalyzer(options.overriddenBy(MetadataOptions.read(metadata)));
        } catch (IllegalArgumentException fault) {
            String cause = "the object's metadata: " + fault.getMessage();
            return new FileAnalyzer(options, Optional.of(ErrorCode.BAD_OPTION.problem(cause)));
        }
    }

    /** Equal for two analyzers only if they write the same records for the same file. */
    public String fingerprint() {
        return Stamp.of(
                        Release.VERSION,
                        refusal.isEmpty() ? options.toString() : refusal.get().message())
                .hex();
    }

    /** Writes the records of one file, on the calling thread. Closes neither stream. */
    public Counts analyze(String source, InputStream in, OutputStream out) throws IOException {
        try (Crew crew = Crew.alone(options.limits());
                Conveyor conveyor = new Conveyor(crew, Printer.RECORDS, out, summary -> {})) {
            conveyor.feed(this, source, in);
            return conveyor.finish();
        }
    }

    /** Gives the sink the file's boards, unsolved. */
    public void read(String source, InputStream in, Reading.Sink sink) throws IOException {
        if (refusal.isPresent()) {
            sink.accept(new Reading.Rejected(new Origin(source, 0, Optional.empty()), refusal.get()));
        } else {
            analyzer.read(source, in, sink);
        }
    }

    /** Solves what {@link #read} gives. */
    public Analyzer solver() {
        return analyzer;
    }
}
