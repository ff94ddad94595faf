package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.read.archive.ArchiveReader;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.declared.Netpbm;
import io.gridmate.formats.internal.read.json.JsonReader;
import io.gridmate.formats.internal.read.text.TextReader;
import java.io.InputStream;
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
        } else if (archives.readIfArchive(bytes, depth, sink)) {
            return;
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

    private void readText(TextInput text, BoardSink boards) {
        if (JsonReader.matches(text.bytes(), options.alphabet())) {
            new JsonReader(text, options, boards).read();
        } else {
            TextReader.read(text, options, boards);
        }
    }
}
