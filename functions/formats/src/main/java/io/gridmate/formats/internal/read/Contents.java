package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import java.util.Optional;
import java.util.function.Consumer;

/** Hands one file, and each file inside it, to the reader that its first bytes call for. */
final class Contents {
    private final ReadOptions options;
    private final Symbols symbols;
    private final Allowance allowance;

    Contents(ReadOptions options) {
        this.options = options;
        this.symbols = Symbols.of(options);
        this.allowance = new Allowance(options.limits());
    }

    void readFile(Bytes bytes, Consumer<Reading> sink) {
        try {
            read(bytes, 0, sink);
        } catch (BadContent lost) {
            sink.accept(new Reading.Rejected(Outlet.origin(Optional.empty()), lost.problemAt(0)));
        }
    }

    /** Reads a file that lies in {@code depth} archives. Its readings wait for its checksum, as far as they can. */
    void readPacked(Source source, int depth, Consumer<Reading> sink) {
        Quarantine quarantine = new Quarantine(sink);
        Unpacked unpacked = new Unpacked(source, allowance);
        try {
            read(new Bytes(unpacked), depth, quarantine);
            quarantine.release();
        } catch (BadContent lost) {
            Problem problem = lost.problemAt(depth);
            if (unpacked.hasFailed()) {
                quarantine.discard(problem);
            } else {
                quarantine.release();
                sink.accept(new Reading.Rejected(Outlet.origin(Optional.empty()), problem));
            }
        }
    }

    private void read(Bytes bytes, int depth, Consumer<Reading> sink) {
        if (Signatures.isGzip(bytes)) {
            allowance.enter(depth);
            try (Inflation inflation = new Inflation(bytes)) {
                readPacked(new Gzip(bytes, inflation, depth + 1), depth + 1, sink);
            }
        } else if (Signatures.isZip(bytes)) {
            allowance.enter(depth);
            try (Inflation inflation = new Inflation(bytes)) {
                new ZipArchive(bytes, inflation, depth, allowance).read(this, NameFilter.forEntries(options), sink);
            }
        } else {
            readText(bytes, depth, new Outlet(sink, options));
        }
    }

    private void readText(Bytes stored, int depth, Outlet outlet) {
        Optional<String> foreign = Signatures.foreignFormat(stored);
        Bytes bytes = foreign.isEmpty() ? Encodings.asUtf8(stored) : stored;
        if (foreign.isPresent() || Signatures.isBinary(bytes)) {
            throw new BadContent(depth, ErrorCode.UNSUPPORTED_FORMAT.problem(foreign.orElse(Signatures.BINARY)));
        }
        Text text = new Text(bytes, depth);
        if (Signatures.isJson(bytes, symbols)) {
            new JsonBoards(text, symbols, options, outlet).read();
        } else {
            new TextBoards(text, symbols, options, outlet).read();
        }
        if (!outlet.isUsed()) {
            outlet.reject(ErrorCode.EMPTY.problem("the file is empty, or has no row of cells such as '..#.'"));
        }
    }
}
