package io.gridmate.render.internal.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.render.internal.page.Page;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Streams results into one self-contained page. Every result is listed; the first boards that fit are embedded. */
public final class ReportWriter {
    public static final int DEFAULT_BOARDS = 1000;
    public static final int MAX_BOARD_CELLS = 2048 * 2048;
    public static final int MAX_PAGE_CELLS = 32_000_000;

    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .characterEscapes(new MarkupEscapes())
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private final String page = Page.report().html();
    private final OutputStream out;
    private final JsonGenerator json;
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
        out.write(page.substring(0, page.indexOf(Page.DATA)).getBytes(StandardCharsets.UTF_8));
        this.json = JSON.createGenerator(out);
        json.writeStartArray();
    }

    /** Verifies the record first, and writes nothing if that throws {@link BrokenRecordException}. */
    public void add(StoredRecord record) throws IOException {
        Entry entry = Entry.of(record.summary());
        long size = entry.figures().cells();
        if (size > 0 && size <= MAX_BOARD_CELLS && embedded < maxBoards && embeddedCells + size <= MAX_PAGE_CELLS) {
            entry.write(pack(record.toResult()), json);
            embedded++;
            embeddedCells += size;
        } else {
            record.verify();
            entry.write("", json);
        }
        listed++;
        solved += size > 0 ? 1 : 0;
    }

    /** Lists a line that is no valid record, so that the totals hide nothing. */
    public void addBroken(String resultFile, String message) throws IOException {
        Entry.broken(resultFile, message).write("", json);
        listed++;
    }

    /** Ends the page, and leaves the stream open. */
    public Contents finish() throws IOException {
        json.writeEndArray();
        json.close();
        out.write(page.substring(page.indexOf(Page.DATA) + Page.DATA.length()).getBytes(StandardCharsets.UTF_8));
        return new Contents(listed, solved, embedded);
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

    /** Without a {@code <}, no name can end the data's script element or open a comment in it. */
    private static final class MarkupEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes['<'] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int symbol) {
            return null;
        }
    }
}
