package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Reading;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Reads a zip archive from front to back, then holds the entries that it saw to the directory at the end. The JDK's
 * stream never looks at the directory, so it takes an archive cut between two entries for a whole one.
 */
final class ZipArchive {
    private final Bytes bytes;
    private final ZipInput in;
    private final Inflation inflation;
    private final Allowance allowance;

    /** The entries seen less those that the directory lists, and the same for a sum of their names and checksums. */
    private long unlistedEntries;

    private long unlistedDigest;

    ZipArchive(Bytes bytes, Inflation inflation, int depth, Allowance allowance) {
        this.bytes = bytes;
        this.in = new ZipInput(bytes, depth);
        this.inflation = inflation;
        this.allowance = allowance;
    }

    void read(Contents contents, NameFilter filter, Consumer<Reading> sink) {
        boolean chosen = false;
        while (bytes.has(0, "PK\3\4")) {
            allowance.addEntry();
            ZipHeader header = ZipHeader.read(in);
            if (!chosen && header.isOfficePart()) {
                throw new BadContent(in.depth(), ErrorCode.UNSUPPORTED_FORMAT.problem(Signatures.WORKBOOK));
            }
            ZipData data = new ZipData(in, header, inflation);
            if (!header.name().endsWith("/") && filter.accepts(header.name())) {
                chosen = true;
                readEntry(contents, header, data, reading -> sink.accept(labelled(reading, header.name())));
            }
            unlistedEntries++;
            unlistedDigest += digest(header.name(), data.skipRest(allowance));
        }
        checkDirectory();
        if (!chosen) {
            String cause = "the zip archive is empty, or --include and --exclude leave none of its entries";
            sink.accept(new Reading.Rejected(Outlet.origin(Optional.empty()), ErrorCode.EMPTY.problem(cause)));
        }
    }

    private void readEntry(Contents contents, ZipHeader header, ZipData data, Consumer<Reading> sink) {
        Optional<String> obstacle = header.obstacle();
        if (obstacle.isPresent()) {
            sink.accept(new Reading.Rejected(
                    Outlet.origin(Optional.empty()), ErrorCode.UNSUPPORTED_FORMAT.problem(obstacle.get())));
            return;
        }
        allowance.expect(header.defers() ? 0 : header.size());
        contents.readPacked(data, in.depth() + 1, sink);
    }

    private void checkDirectory() {
        while (bytes.has(0, "PK\1\2")) {
            in.skip(16);
            long checksum = in.take(4);
            in.skip(8);
            int nameLength = (int) in.take(2);
            long extraAndComment = in.take(2) + in.take(2);
            in.skip(12);
            unlistedEntries--;
            unlistedDigest -= digest(in.takeName(nameLength), checksum);
            in.skip(extraAndComment);
        }
        if (bytes.has(0, "PK\6\6")) {
            in.skip(4);
            in.skip(in.take(8));
        }
        in.skip(bytes.has(0, "PK\6\7") ? 20 : 0);
        in.require(4);
        if (!bytes.has(0, "PK\5\6") || unlistedEntries != 0 || unlistedDigest != 0) {
            throw in.damaged("is damaged: its entries are not those that its directory lists");
        }
        in.skip(20);
        in.skip(in.take(2));
        while (bytes.peek(0) != Bytes.END) {
            if (in.take(1) > ' ') {
                throw in.damaged("is damaged: other bytes follow its end");
            }
        }
    }

    private static long digest(String name, long checksum) {
        return ((long) name.hashCode() << 32) + checksum;
    }

    private static Reading labelled(Reading reading, String entry) {
        String name = reading.origin().name().map(own -> entry + ": " + own).orElse(entry);
        return reading.withOrigin(Outlet.origin(Optional.of(name)));
    }
}
