package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.read.archive.ArchiveReader;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.CallerFault;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.declared.Netpbm;
import io.gridmate.formats.internal.read.declared.Npy;
import io.gridmate.formats.internal.read.declared.Png;
import io.gridmate.formats.internal.read.declared.Workbook;
import io.gridmate.formats.internal.read.json.JsonReader;
import io.gridmate.formats.internal.read.text.TextReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Hands one file, and each file inside it, to the reader that its first bytes call for. docs/inputs.md lists the forms.
 */
public final class BoardFile {
    private final ReadOptions options;
    private final ArchiveReader archives;

    private BoardFile(ReadOptions options) {
        this.options = options;
        this.archives = new ArchiveReader(options, this::readContent);
    }

    /**
     * Gives the sink at least one reading. Bad content is a reading; only a fault of the stream or the sink is thrown.
     * The stream is left open, and may be left partly read.
     */
    public static void read(String source, InputStream in, ReadOptions options, Reading.Sink sink) throws IOException {
        AtomicLong index = new AtomicLong();
        Reading.Sink numbered = reading -> sink.accept(reading.withOrigin(new Origin(
                source,
                index.getAndIncrement(),
                reading.origin().name(),
                reading.origin().tags())));
        try {
            new BoardFile(options).readContent(in, 0, CallerFault.carrying(numbered));
        } catch (BadContent lost) {
            numbered.accept(BoardSink.rejection(lost.problemAt(0)));
        } catch (CallerFault fault) {
            throw Objects.requireNonNull(fault.getCause());
        }
    }

    private void readContent(InputStream in, int depth, Consumer<Reading> sink) {
        ByteWindow bytes = new ByteWindow(TextInput.asUtf8(in));
        TextInput text = new TextInput(bytes, depth);
        BoardSink boards = new BoardSink(sink, options);
        // The other tests look further ahead, and would wait for lines that a program has yet to send.
        if (bytes.has(0, "{\"")) {
            new JsonReader(text, options, boards).read();
        } else if (!readIfDeclared(text, depth, boards)) {
            FileSignatures.refuseForeign(bytes, depth);
            readText(text, boards);
        }
        if (!boards.isUsed()) {
            String wanted = options.wantsWallArt() ? "maze art such as '+--+'" : "row of cells such as '..#.'";
            boards.reject(BoardSink.UNNAMED, ErrorCode.EMPTY.problem("the file is empty, or has no " + wanted));
        }
    }

    /** Reads archives, and the formats that declare their shape. In those, nothing can be found after a fault. */
    private boolean readIfDeclared(TextInput text, int depth, BoardSink boards) {
        ByteWindow bytes = text.bytes();
        try {
            if (ArchiveReader.isOfficeDocument(bytes)) {
                readWorkbook(bytes.takeAll(options.limits()), depth, boards);
            } else if (archives.readIfArchive(bytes, depth, boards)) {
                return true;
            } else if (bytes.has(0, Npy.MAGIC)) {
                Npy.read(bytes, options, boards);
            } else if (bytes.has(0, Png.MAGIC)) {
                Png.read(bytes.takeAll(options.limits()), options, boards);
            } else if (Netpbm.matches(bytes)) {
                new Netpbm(text, options).read(boards);
            } else {
                return false;
            }
        } catch (BadBoard bad) {
            boards.reject(BoardSink.UNNAMED, bad.problem());
        }
        return true;
    }

    private void readWorkbook(byte[] file, int depth, BoardSink boards) {
        checkAsArchive(file, depth);
        Workbook.sheetsOf(file, options.limits())
                .forEach((name, text) -> readContent(
                        new ByteArrayInputStream(text.getBytes(UTF_8)), depth, ArchiveReader.naming(name, boards)));
    }

    /** The library for workbooks checks no checksum, and holds whatever it inflates. */
    private void checkAsArchive(byte[] file, int depth) {
        SizeLimits size = options.limits();
        Limits limits =
                new Limits(size.boardHeap(), Math.min(size.inflatedBytes(), size.mostText()), size.archiveEntries());
        ArchiveReader parts =
                new ArchiveReader(ReadOptions.of(Options.defaults().withLimits(limits)), (in, inner, readings) -> {});
        parts.readIfArchive(ByteWindow.of(file), depth, reading -> {
            throw new BadContent(depth, ((Reading.Rejected) reading).problem());
        });
    }

    private void readText(TextInput text, BoardSink boards) {
        if (JsonReader.matches(text.bytes(), options.alphabet())) {
            new JsonReader(text, options, boards).read();
        } else {
            TextReader.read(text, options, boards);
        }
    }
}
