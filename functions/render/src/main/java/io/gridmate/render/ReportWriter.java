package io.gridmate.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.Origin;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.formats.Summary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Streams results into one self-contained page. Every result is listed; the first boards that fit are embedded. */
public final class ReportWriter {
    public static final int DEFAULT_BOARDS = 1000;
    public static final int MAX_BOARD_CELLS = 2048 * 2048;
    public static final int MAX_PAGE_CELLS = 32_000_000;

    /** Where the page takes its results. */
    private static final String DATA = "{{data}}";

    private final String page = Page.report().html();
    private final OutputStream out;
    private final int maxBoards;
    private long listed;
    private long solved;
    private long embedded;
    private long embeddedCells;

    /** What a finished page holds. */
    public record Contents(long listed, long solved, long embedded) {}

    public ReportWriter(OutputStream out, int maxBoards) throws IOException {
        this.out = out;
        this.maxBoards = maxBoards;
        out.write((page.substring(0, page.indexOf(DATA)) + "[").getBytes(UTF_8));
    }

    /** Verifies the record first, and writes nothing if that throws {@link BrokenRecordException}. */
    public void add(StoredRecord record) throws IOException {
        Summary summary = record.summary();
        long size = summary.match(
                hunter -> (long) hunter.rows() * hunter.cols(),
                coins -> (long) coins.cells().length(),
                rejected -> 0L);
        String packed = "";
        if (size > 0 && size <= MAX_BOARD_CELLS && embedded < maxBoards && embeddedCells + size <= MAX_PAGE_CELLS) {
            packed = pack(record.toResult());
            embedded++;
            embeddedCells += size;
        } else {
            record.verify();
        }
        solved += size > 0 ? 1 : 0;
        String warnings = summary.warnings().stream()
                .map(warning -> "Warning " + warning.code() + ": " + warning.message())
                .collect(Collectors.joining("\n"));
        List<Object> outcome = summary.match(
                hunter -> List.of(
                        hunter.start().isPresent() ? "first" : "second",
                        warnings,
                        "",
                        "hunter",
                        hunter.start().map(start -> "at " + start).orElse(""),
                        hunter.rows(),
                        hunter.cols(),
                        hunter.freeCells(),
                        hunter.winningStartCount()),
                coins -> List.of(
                        coins.opening().isPresent() ? "first" : "second",
                        warnings,
                        "",
                        "row-and-coins",
                        coins.opening()
                                .map(span -> "cover " + span.from() + " to " + span.to())
                                .orElse(""),
                        1,
                        size),
                rejected -> List.of(
                        "rejected",
                        rejected.problem().message(),
                        rejected.problem().code()));
        writeRow(summary.origin(), packed, outcome);
    }

    /** Lists a line that is no valid record, so that the totals hide nothing. */
    public void addBroken(String resultFile, String message) throws IOException {
        writeRow(new Origin(resultFile, 0, Optional.empty()), "", List.of("broken", message));
    }

    /** Ends the page, and leaves the stream open. */
    public Contents finish() throws IOException {
        out.write(("]" + page.substring(page.indexOf(DATA) + DATA.length())).getBytes(UTF_8));
        return new Contents(listed, solved, embedded);
    }

    /** A row is an array, which {@code results.js} reads in the same order. It ends where nothing more applies. */
    private void writeRow(Origin origin, String packed, List<Object> outcome) throws IOException {
        Stream<Object> head = Stream.of(
                origin.source(),
                origin.index(),
                origin.name().orElse(""),
                origin.tags().orElse("{}"),
                packed);
        String row = Stream.concat(head, outcome.stream())
                .map(field -> field instanceof String text ? quoted(text) : field.toString())
                .collect(Collectors.joining(",", listed++ == 0 ? "[" : ",[", "]"));
        out.write(row.getBytes(UTF_8));
    }

    /** Without a {@code <}, no name can end the data's script element or open a comment in it. */
    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)).replace("<", "\\u003c") + '"';
    }

    /** The record as gzip in URL-safe Base64, which {@code packing.js} reads. */
    private static String pack(Result result) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zipped = new QuickGzip(bytes)) {
            RecordWriter.write(result, zipped);
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }

    /** The default level is several times slower on tables, which have few symbols. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
