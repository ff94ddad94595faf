package io.gridmate.pipeline.internal.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.internal.read.ReadOptions;
import io.gridmate.formats.internal.record.BoardDigest;
import io.gridmate.formats.internal.record.Origin;
import io.gridmate.formats.internal.record.Problem;
import io.gridmate.formats.internal.record.RecordWriter;
import io.gridmate.formats.internal.record.Result;
import io.gridmate.pipeline.internal.analysis.AnalysisOptions;
import io.gridmate.pipeline.internal.analysis.Analyzer;
import io.gridmate.pipeline.internal.analysis.Release;
import io.gridmate.pipeline.internal.analysis.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/** How one object becomes its result, given the symbols that its metadata states. */
sealed interface Recipe {
    String fingerprint();

    Tally apply(String key, InputStream content, OutputStream result) throws IOException;

    static Recipe of(Map<String, String> metadata, ReadOptions defaults) {
        try {
            Optional<String> free = symbols(metadata, "free");
            Optional<String> trap = symbols(metadata, "trap");
            ReadOptions reading = free.isEmpty() && trap.isEmpty() ? defaults : defaults.withSymbols(free, trap);
            return new Analyze(new AnalysisOptions(reading, Optional.empty()));
        } catch (IllegalArgumentException wrong) {
            return new Reject(Problem.of("bad-option", "the object's metadata: " + wrong.getMessage()));
        }
    }

    private static Optional<String> symbols(Map<String, String> metadata, String name) {
        String encoded = metadata.get(name);
        if (encoded == null) {
            return Optional.empty();
        }
        // S3 hands raw non-ASCII text back as a MIME word, "=?UTF-8?B?...?=", which would pass for symbols.
        if (encoded.matches("(?:[ -$&-~]|%\\p{XDigit}{2})*+") && !encoded.startsWith("=?")) {
            String decoded = URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
            if (decoded.indexOf(0xFFFD) < 0) {
                return Optional.of(decoded);
            }
        }
        throw new IllegalArgumentException(name + " must be percent-encoded UTF-8, not '" + encoded + "'");
    }

    record Analyze(AnalysisOptions options) implements Recipe {
        @Override
        public String fingerprint() {
            return options.fingerprint();
        }

        @Override
        public Tally apply(String key, InputStream content, OutputStream result) throws IOException {
            return new Analyzer(options).analyze(key, content, result);
        }
    }

    /** Bad metadata is bad input: it gives a result, and is not retried. */
    record Reject(Problem problem) implements Recipe {
        @Override
        public String fingerprint() {
            byte[] text = (Release.VERSION + " " + problem.message()).getBytes(UTF_8);
            return HexFormat.of().formatHex(BoardDigest.sha256().digest(text), 0, 16);
        }

        @Override
        public Tally apply(String key, InputStream content, OutputStream result) throws IOException {
            Result rejection = new Result.Rejected(new Origin(key, 0, Optional.empty()), problem);
            RecordWriter.write(rejection, result);
            return Tally.of(rejection);
        }
    }
}
