package io.gridmate.formats.internal.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.Advice;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.CoinRows;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Grid;
import io.gridmate.formats.internal.read.layout.Size;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the boards of a text.
 *
 * <pre>
 * file  = [count] board { board } [ "0 0" | "0" ]
 * board = { note } [ size ] { note } block          {@link Preamble}, {@link Header}
 * note  = blank | comment | aside | rule | title    {@link LineKinds}
 * block = rows | lists in lists | rows of coins     {@link Block}, {@link NestedLists}
 * </pre>
 */
public final class TextReader {
    /** Rows of A and B are coins unless a row of another kind stands among so many. */
    private static final int COINS_AHEAD = 16;

    private final Lines lines;
    private final ReadOptions options;
    private final BoardSink sink;

    /** Whether this reads an excerpt to try out options, so that its first failure is thrown. */
    private final boolean isTrial;

    private final BlankLineRun run;
    private final BoardCount count = new BoardCount();
    private boolean lastHadComment;
    private boolean hasPairs;

    private TextReader(TextInput input, ReadOptions options, BoardSink sink, boolean isTrial) {
        this.lines = new Lines(input, options);
        this.options = options;
        this.sink = sink;
        this.isTrial = isTrial;
        this.run = new BlankLineRun(this::put, this::reject, options.limits());
    }

    public static void read(TextInput input, ReadOptions options, BoardSink sink) {
        new TextReader(input, options, sink, false).readFile();
    }

    private void readFile() {
        Preamble preamble;
        try {
            for (preamble = new Preamble(lines, options);
                    !lines.peek(0).is(Line.Kind.END);
                    preamble = new Preamble(lines, options)) {
                readBoard(preamble);
            }
        } catch (BadContent lost) {
            run.end();
            throw lost;
        }
        run.end();
        checkEnd(preamble);
    }

    private void readBoard(Preamble preamble) {
        // Comments part boards where each board has one. A lone comment may as well stand inside a board.
        boolean hasComment = !preamble.hasOnly(Line.Kind.BLANK);
        if (!preamble.hasOnly(Line.Kind.BLANK, Line.Kind.COMMENT) || (hasComment && lastHadComment)) {
            run.end();
        }
        lastHadComment = hasComment;
        Line first = lines.peek(0);
        if (first.is(Line.Kind.LISTS) && !preamble.isMap()) {
            run.end();
            NestedLists.read(lines, options, rows -> put(attempt(preamble, preamble.title(), first, rows)));
        } else if (atCoins(preamble.header())) {
            run.end();
            readCoins(preamble);
        } else {
            readRows(preamble);
        }
    }

    private void readRows(Preamble preamble) {
        Block block = new Block(lines, preamble, options);
        boolean titleIsRow = block.startsWithNote()
                && preamble.touchingNote().map(Line::body).equals(preamble.title());
        Attempt attempt = attempt(preamble, preamble.title().filter(title -> !titleIsRow), block.last(), block.rows());
        Size size = preamble.header().size();
        if (size.hasWidth()
                || size.rows() == attempt.height()
                || options.wantsWallArt()
                || options.says(Option.BLANK_LINES, "split")) {
            run.end();
            put(attempt);
        } else {
            run.add(attempt, block.last());
        }
    }

    private Attempt attempt(Preamble preamble, Optional<String> name, Line row, TextRows rows) {
        count.addBoard();
        return Attempt.of(BoardSink.origin(name, Optional.empty()), preamble, rows, () -> {
            Header.Meaning header = meaning(preamble, rows.count(), row, rows.firstLine());
            Size size = header.size();
            if (size.line() > 0) {
                options.limits().checkGrid(Math.max(1, size.rows()), Math.max(1, size.cols()), size.line());
            } else if (options.says(Option.HEADER, "yes")) {
                throw new BadBoard(
                        ErrorCode.BAD_HEADER, rows.firstLine(), "--header yes asks for a size above the rows");
            }
            Grid grid = Grid.read(rows, size, preamble.isMap() ? options.with(Alphabet.Usual.TERRAIN) : options);
            return header.hasExtraNumbers()
                    ? grid.with(ErrorCode.LONG_HEADER.at(size.line(), "the numbers after the size were passed over"))
                    : grid;
        });
    }

    private Header.Meaning meaning(Preamble preamble, long rows, Line row, long firstLine) {
        Header header = preamble.header();
        Header.Meaning meaning = header.meaningFor(rows, header.hasPair() ? 0 : row.width());
        // Contests put moves and queries after a board.
        boolean likeData = rows == 1 || row.is(Line.Kind.NUMBERS);
        if (hasPairs
                && likeData
                && header.size().cols() == 0
                && preamble.title().isEmpty()) {
            String cause =
                    "the boards above have a size of two numbers, so this may be further data; if it is a board, give its size";
            throw new BadBoard(
                    ErrorCode.BAD_HEADER,
                    header.lines().isEmpty() ? firstLine : header.size().line(),
                    cause);
        }
        hasPairs |= header.hasPair();
        count.take(meaning, () -> !isTrial && lines.pastNotes(0).is(Line.Kind.END));
        return meaning;
    }

    private boolean atCoins(Header header) {
        if (options.says(Option.GAME, "row-and-coins")) {
            return true;
        } else if (!CoinRows.mayStart(lines.peek(0).text()) || !CoinRows.areAllowed(options) || header.hasPair()) {
            return false;
        }
        List<String> rows = IntStream.range(0, COINS_AHEAD)
                .mapToObj(lines::peek)
                .takeWhile(line -> line.is(Line.Kind.ROW))
                .map(Line::body)
                .toList();
        Stream<String> symbols =
                rows.stream().flatMapToInt(String::codePoints).distinct().mapToObj(Character::toString);
        return rows.stream().anyMatch(CoinRows::matches) && symbols.noneMatch(options.alphabet()::knows);
    }

    /** Each row is a game of its own. A number above the first is its length, or a lead. */
    private void readCoins(Preamble preamble) {
        readCoinRow(preamble);
        while (lines.peek(0).is(Line.Kind.ROW)) {
            readCoinRow(new Preamble(lines, options));
        }
    }

    private void readCoinRow(Preamble preamble) {
        Line line = lines.take();
        Origin origin = BoardSink.origin(preamble.title(), Optional.empty());
        count.addBoard();
        RowAndCoins row;
        try {
            long cells = line.text().chars().filter(Character::isLetter).count();
            Size size = meaning(preamble, cells, line, line.number()).size();
            if (line.isCut()) {
                throw options.limits().rowTooLong(line.number());
            } else if (size.rows() > 0 && size.rows() != cells) {
                throw new BadBoard(ErrorCode.BAD_HEADER, size.line(), "the header is not the row's length, " + cells);
            }
            row = CoinRows.read(line.text(), line.number(), options);
        } catch (BadBoard bad) {
            TextRows rows = new TextRows(options.limits());
            rows.add(line.text(), line.number());
            put(new Attempt(origin, preamble, rows, null, bad));
            return;
        }
        sink.coins(origin, List.of(), row);
    }

    private void put(Attempt block) {
        if (block.grid() != null) {
            sink.grid(block.origin(), block.grid().remarks(), block.grid().board(), Optional.empty());
        } else {
            reject(Objects.requireNonNull(block.failure()), List.of(block));
        }
    }

    /** Rejects some blocks as one board, with the options under which their lines are read. */
    private void reject(BadBoard failure, List<Attempt> blocks) {
        if (isTrial) {
            throw failure;
        }
        sink.reject(blocks.get(0).origin(), Advice.on(failure, options, other -> tryOut(blocks, other)));
    }

    private static BoardSink tryOut(List<Attempt> blocks, ReadOptions options) {
        byte[] excerpt = blocks.stream()
                .map(Attempt::excerpt)
                .collect(Collectors.joining())
                .getBytes(UTF_8);
        BoardSink found = new BoardSink(reading -> {}, options);
        new TextReader(new TextInput(ByteWindow.of(excerpt), 0), options, found, true).readFile();
        if (!found.isUsed()) {
            throw new BadBoard(ErrorCode.EMPTY, "the lines hold no board");
        }
        return found;
    }

    /** Numbers after the last board are an end mark, or the header of a board that is missing. */
    private void checkEnd(Preamble last) {
        List<Numbers> numbers = last.header().lines();
        if (!numbers.isEmpty() && !numbers.stream().allMatch(Numbers::isEndMark)) {
            String cause = "no rows follow these numbers, so a board is missing; a list of coordinates is not read";
            BadBoard missing =
                    new BadBoard(ErrorCode.TOO_FEW_ROWS, numbers.get(0).line().number(), cause);
            put(new Attempt(
                    BoardSink.origin(last.title(), Optional.empty()),
                    last,
                    new TextRows(options.limits()),
                    null,
                    missing));
        } else if (!isTrial) {
            count.mismatch().ifPresent(wrong -> sink.reject(BoardSink.UNNAMED, wrong.problem()));
        }
    }
}
