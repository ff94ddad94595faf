package io.gridmate.render.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.EnumWords;
import io.gridmate.formats.Origin;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.formats.Summary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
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
        writeRow(summary.origin(), packed, outcome(summary));
    }

    private static List<Object> outcome(Summary summary) {
        String play = summary.winner().map(EnumWords::word).orElse("rejected");
        String warnings = summary.warnings().stream()
                .map(warning -> "Warning " + warning.code() + ": " + warning.message())
                .collect(Collectors.joining("\n"));
        return summary.match(
                hunter -> {
                    String start = hunter.start().map(cell -> "at " + cell).orElse("");
                    int starts = hunter.winningStartCount();
                    return List.of(
                            play,
                            warnings,
                            "",
                            "hunter",
                            start,
                            hunter.rows(),
                            hunter.cols(),
                            hunter.freeCells(),
                            starts);
                },
                coins -> {
                    Optional<String> cover = coins.opening().map(span -> "cover " + span.from() + " to " + span.to());
                    int cells = coins.cells().length();
                    return List.of(play, warnings, "", "row-and-coins", cover.orElse(""), 1, cells);
                },
                rejected -> List.of(
                        play, rejected.problem().message(), rejected.problem().code()));
    }

    /** Lists a line that is no valid record, so that the totals hide nothing. */
    public void addBroken(String resultFile, String message) throws IOException {
        writeRow(new Origin(resultFile, 0, Optional.empty()), "", List.of("broken", message));
    }

    /** Ends the page, leaves the stream open, and says what the page holds. */
    public String finish() throws IOException {
        out.write(("]" + page.substring(page.indexOf(DATA) + DATA.length())).getBytes(UTF_8));
        return String.format(Locale.ROOT, "%,d listed, %,d of %,d solved boards embedded", listed, embedded, solved);
    }

    /** A row is an array, which {@code results.js} reads in the same order. It ends where nothing more applies. */
    private void writeRow(Origin origin, String packed, List<Object> outcome) throws IOException {
        List<Object> row = new ArrayList<>(
                List.of(origin.source(), origin.index(), origin.name().orElse("")));
        row.addAll(List.of(origin.tags().orElse("{}"), packed));
        row.addAll(outcome);
        // Without a "<", no name can end the data's script element or open a comment in it.
        out.write(((listed++ == 0 ? "" : ",") + JSON.std.asString(row).replace("<", "\\u003c")).getBytes(UTF_8));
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
