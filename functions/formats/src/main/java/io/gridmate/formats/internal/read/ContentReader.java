package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.read.archive.ArchiveReader;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextDecoder;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.drawing.PbmReader;
import io.gridmate.formats.internal.read.drawing.WallArtReader;
import io.gridmate.formats.internal.read.json.JsonFileReader;
import io.gridmate.formats.internal.read.json.JsonSignature;
import io.gridmate.formats.internal.read.text.TextFileReader;
import java.util.Optional;
import java.util.function.Consumer;

/** Hands one file, and each file inside it, to the reader that its first bytes call for. */
final class ContentReader implements ArchiveReader.InnerReader {
    private final ReadOptions options;
    private final Symbols symbols;
    private final ArchiveReader archives;

    ContentReader(ReadOptions options) {
        this.options = options;
        this.symbols = Symbols.of(options);
        this.archives = new ArchiveReader(options, this);
    }

    void readFile(ByteWindow bytes, Consumer<Reading> sink) {
        try {
            read(bytes, 0, sink);
        } catch (BadContent lost) {
            sink.accept(BoardSink.rejection(lost.problemAt(0)));
        }
    }

    @Override
    public void read(ByteWindow stored, int depth, Consumer<Reading> sink) {
        if (archives.readIfArchive(stored, depth, sink)) {
            return;
        }
        Optional<String> foreign = FileSignatures.foreignFormat(stored);
        ByteWindow bytes = foreign.isEmpty() ? TextDecoder.asUtf8(stored) : stored;
        if (foreign.isPresent() || FileSignatures.isBinary(bytes)) {
            throw new BadContent(depth, ErrorCode.UNSUPPORTED_FORMAT.problem(foreign.orElse(FileSignatures.BINARY)));
        }
        TextInput text = new TextInput(bytes, depth);
        BoardSink boards = new BoardSink(sink, options);
        if (JsonSignature.matches(bytes, symbols)) {
            new JsonFileReader(text, symbols, options, boards).read();
        } else if (options.walls()) {
            new WallArtReader(text, symbols, options, boards).read();
        } else if (PbmReader.matches(bytes)) {
            new PbmReader(text, symbols, options, boards).read();
        } else {
            new TextFileReader(text, symbols, options, boards).read();
        }
        if (!boards.isUsed()) {
            boards.reject(
                    BoardSink.UNNAMED,
                    ErrorCode.EMPTY.problem("the file is empty, or has no "
                            + (options.walls() ? "maze art such as '+--+'" : "row of cells such as '..#.'")));
        }
    }
}
