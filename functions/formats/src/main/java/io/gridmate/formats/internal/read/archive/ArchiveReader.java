package io.gridmate.formats.internal.read.archive;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.options.NameFilter;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Opens the archives of one file, and passes what they hold to the reader of contents. */
public final class ArchiveReader {
    private static final Pattern OFFICE_START = Pattern.compile(
            "(?s).{30}(?:\\[Content_Types]\\.xml|mimetypeapplication|[\\w/]+\\.iwa|(?:_rels|docProps|xl)/[\\w/.]*\\.(?:xml|rels))");

    /** Stored, Deflate and Deflate64. */
    static final Set<Integer> ZIP_METHODS = Set.of(0, 8, 9);

    /** Reads a file that lies in {@code depth} archives. */
    public interface InnerReader {
        void read(InputStream in, int depth, Consumer<Reading> sink);
    }

    private final ReadOptions options;
    private final InnerReader inner;
    private final ArchiveLimits limits;

    public ArchiveReader(ReadOptions options, InnerReader inner) {
        this.options = options;
        this.inner = inner;
        this.limits = new ArchiveLimits(options.limits());
    }

    /** Reads the bytes, which lie in {@code depth} archives, if they are an archive themselves. */
    public boolean readIfArchive(ByteWindow bytes, int depth, Consumer<Reading> sink) {
        Optional<Compression> format = Compression.of(bytes);
        if (format.isPresent()) {
            limits.enter(depth);
            try (CompressedStream content = new CompressedStream(bytes, format.get(), 4 * limits.mostHeld())) {
                readPacked(content, "the " + format.get().label + " data", depth + 1, sink);
            }
        } else if (bytes.has(0, "PK\3\4") || bytes.has(0, "PK\5\6") || startsSpanned(bytes)) {
            limits.enter(depth);
            bytes.skip(startsSpanned(bytes) ? 4 : 0);
            checkChosen("zip", new ZipArchive(this, bytes, depth, limits).read(entryFilter(), sink), sink);
        } else if (TarArchive.matches(bytes)) {
            limits.enter(depth);
            checkChosen(
                    "tar", new TarArchive(bytes, bytes.offset(), depth, limits).read(this, entryFilter(), sink), sink);
        } else {
            return false;
        }
        return true;
    }

    /** Office programs save their documents as zip archives, which begin with one of a few parts. */
    public static boolean isOfficeDocument(ByteWindow bytes) {
        return bytes.has(0, "PK\3\4")
                && OFFICE_START.matcher(bytes.head(Byte.MAX_VALUE)).lookingAt();
    }

    /** A zip that was written to be split, but fitted one part, starts with a marker. */
    private static boolean startsSpanned(ByteWindow bytes) {
        return (bytes.has(0, "PK\7\10") || bytes.has(0, "PK00")) && bytes.has(4, "PK\3\4");
    }

    private NameFilter entryFilter() {
        return NameFilter.forEntries(
                options.stated().values(Option.INCLUDE), options.stated().values(Option.EXCLUDE));
    }

    private static void checkChosen(String format, boolean chosen, Consumer<Reading> sink) {
        if (!chosen) {
            String cause = "the " + format + " archive is empty, or --include and --exclude leave none of its entries";
            sink.accept(BoardSink.rejection(ErrorCode.EMPTY.problem(cause)));
        }
    }

    /** Reads a packed file. Its readings wait for its checksum, as far as they can. */
    void readPacked(InputStream packed, String what, int depth, Consumer<Reading> sink) {
        UncheckedReadings waiting = new UncheckedReadings(sink);
        UnpackedStream unpacked = new UnpackedStream(packed, what, depth, limits);
        try {
            inner.read(unpacked, depth, waiting);
            unpacked.finish();
            waiting.release();
        } catch (BadContent lost) {
            Problem problem = lost.problemAt(depth);
            if (unpacked.hasFailed()) {
                waiting.discard(problem);
            } else {
                waiting.release();
                sink.accept(BoardSink.rejection(problem));
            }
        }
    }

    /** A sink that names each reading after its entry. */
    public static Consumer<Reading> naming(String entry, Consumer<Reading> sink) {
        return reading -> {
            String name = reading.origin().name().map(own -> entry + ": " + own).orElse(entry);
            sink.accept(reading.withOrigin(
                    new Origin("", 0, Optional.of(name), reading.origin().tags())));
        };
    }
}
