package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.read.archive.ArchiveReader;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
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
import java.io.InputStream;
import java.util.Map;
import java.util.function.Consumer;

/** Hands one file, and each file inside it, to the reader that its first bytes call for. */
final class ContentReader implements ArchiveReader.InnerReader {
    private final ReadOptions options;
    private final ArchiveReader archives;

    ContentReader(ReadOptions options) {
        this.options = options;
        this.archives = new ArchiveReader(options, this);
    }

    void readFile(InputStream in, Consumer<Reading> sink) {
        try {
            read(in, 0, sink);
        } catch (BadContent lost) {
            sink.accept(BoardSink.rejection(lost.problemAt(0)));
        }
    }

    @Override
    public void read(InputStream in, int depth, Consumer<Reading> sink) {
        ByteWindow bytes = new ByteWindow(TextInput.asUtf8(in));
        TextInput text = new TextInput(bytes, depth);
        BoardSink boards = new BoardSink(sink, options);
        // The other tests look further ahead, and would wait for lines that a program has yet to send.
        if (bytes.has(0, "{\"")) {
            new JsonReader(text, options, boards).read();
        } else if (ArchiveReader.isOfficeDocument(bytes)) {
            readWorkbook(bytes, depth, sink);
            return;
        } else if (archives.readIfArchive(bytes, depth, sink)) {
            return;
        } else if (bytes.has(0, Npy.MAGIC)) {
            Npy.read(bytes, options, boards);
        } else if (bytes.has(0, Png.MAGIC)) {
            Png.read(bytes, options, boards);
        } else if (Netpbm.matches(bytes)) {
            new Netpbm(text, options).read(boards);
        } else {
            FileSignatures.refuseForeign(bytes, depth);
            readText(text, boards);
        }
        if (!boards.isUsed()) {
            String wanted = options.wantsWallArt() ? "maze art such as '+--+'" : "row of cells such as '..#.'";
            boards.reject(BoardSink.UNNAMED, ErrorCode.EMPTY.problem("the file is empty, or has no " + wanted));
        }
    }

    private void readWorkbook(ByteWindow bytes, int depth, Consumer<Reading> sink) {
        try {
            byte[] file = bytes.takeAll(options.limits());
            checkAsArchive(file, depth);
            Map<String, String> sheets = Workbook.sheetsOf(file, options.limits());
            sheets.forEach((name, text) ->
                    read(new ByteArrayInputStream(text.getBytes(UTF_8)), depth, ArchiveReader.naming(name, sink)));
            if (sheets.isEmpty()) {
                throw new BadBoard(ErrorCode.EMPTY, "no sheet of the workbook holds values");
            }
        } catch (BadBoard bad) {
            new BoardSink(sink, options).reject(BoardSink.UNNAMED, bad.problem());
        }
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
