package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.CoinRows;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Grid;
import io.gridmate.formats.internal.read.layout.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The structure of a text.
 *
 * <pre>
 * file  = [count] board { board } [ "0 0" | "0" ]
 * board = { note } [ size ] { note } block          {@link Preamble}, {@link Header}
 * note  = blank | comment | aside | rule | title    {@link LineKinds}
 * block = rows | lists in lists | rows of coins     {@link Block}, {@link NestedLists}
 * </pre>
 */
final class TextGrammar {
    /** Rows of A and B are coins unless a row of another kind stands among so many. */
    private static final int COINS_AHEAD = 16;

    private final Lines lines;
    private final ReadOptions options;
    private final Outcomes outcomes;
    private final BlankLineRun run;
    private final BoardCount count = new BoardCount();
    private boolean lastHadNotes;

    TextGrammar(TextInput input, ReadOptions options, Outcomes outcomes) {
        this.lines = new Lines(input, options);
        this.options = options;
        this.outcomes = outcomes;
        this.run = new BlankLineRun(outcomes, options.limits());
    }

    void readFile() {
        try {
            Preamble preamble = new Preamble(lines, options);
            for (; !lines.peek(0).is(Line.Kind.END); preamble = new Preamble(lines, options)) {
                readBoard(preamble);
            }
            run.end();
            checkEnd(preamble);
        } catch (BadContent lost) {
            run.end();
            throw lost;
        }
    }

    private void readBoard(Preamble preamble) {
        // Comments part boards where each board has one. A lone one may as well stand inside a board.
        if (!preamble.hasOnlyComments() || (lastHadNotes && !preamble.hasOnlyBlankLines())) {
            run.end();
        }
        lastHadNotes = !preamble.hasOnlyBlankLines();
        if (lines.peek(0).is(Line.Kind.LISTS) && !preamble.isMap()) {
            run.end();
            Line first = lines.peek(0);
            NestedLists.read(
                    lines, options, rows -> outcomes.put(attempt(preamble, named(preamble.title()), first, rows)));
        } else if (atCoins(preamble.header())) {
            run.end();
            readCoins(preamble);
        } else {
            readRows(preamble);
        }
    }

    private void readRows(Preamble preamble) {
        Block block = new Block(lines, preamble, options);
        Optional<String> labels = preamble.touchingNote()
                .filter(note -> block.hasLabelsFromNote())
                .map(Line::body);
        Origin origin = named(preamble.title().filter(title -> !labels.equals(Optional.of(title))));
        Attempt attempt = attempt(preamble, origin, block.first(), block.rows());
        boolean delimited =
                !attempt.heading().isEmpty() || options.wantsWallArt() || options.says(Option.BLANK_LINES, "split");
        if (delimited) {
            run.end();
            outcomes.put(attempt);
        } else {
            run.add(attempt, block.last());
        }
    }

    private Attempt attempt(Preamble preamble, Origin origin, Line firstRow, TextRows rows) {
        List<Line> heading = new ArrayList<>();
        count.addBoard();
        return Attempt.of(origin, heading, rows, () -> {
            Header.Meaning header = meaning(preamble, firstRow, rows.count());
            heading.addAll(header.lines());
            preamble.touchingNote().filter(note -> preamble.isMap()).ifPresent(heading::add);
            Size size = header.size();
            if (size.line() > 0) {
                options.limits().checkGrid(Math.max(1, size.rows()), Math.max(1, size.cols()), size.line());
            } else if (options.says(Option.HEADER, "yes")) {
                throw new BadBoard(
                        ErrorCode.BAD_HEADER, firstRow.number(), "--header yes asks for a size above the rows");
            }
            Grid grid = Grid.read(rows, size, preamble.isMap() ? options.with(Alphabet.Usual.TERRAIN) : options);
            return header.hasExtraNumbers()
                    ? grid.with(ErrorCode.LONG_HEADER.at(size.line(), "the numbers after the size were passed over"))
                    : grid;
        });
    }

    private Header.Meaning meaning(Preamble preamble, Line firstRow, long rows) {
        Header.Meaning header = preamble.header().meaningFor(firstRow, rows);
        count.take(header, () -> lines.peek(lines.offsetPast(0, Line::isNote)).is(Line.Kind.END));
        return header;
    }

    private boolean atCoins(Header header) {
        if (options.says(Option.GAME, "row-and-coins")) {
            return true;
        } else if (!CoinRows.mayStart(lines.peek(0).text())
                || !CoinRows.areAllowed(options)
                || header.hasPairOnOneLine()) {
            return false;
        }
        List<String> rows = IntStream.range(0, COINS_AHEAD)
                .mapToObj(lines::peek)
                .takeWhile(line -> line.is(Line.Kind.ROW))
                .map(Line::body)
                .toList();
        return rows.stream().anyMatch(CoinRows::matches)
                && rows.stream()
                        .flatMapToInt(String::codePoints)
                        .distinct()
                        .noneMatch(symbol -> options.alphabet().knows(Character.toString(symbol)));
    }

    /** Each row is a game of its own, and a number above the first is its length or the count. */
    private void readCoins(Preamble preamble) {
        Optional<String> name = preamble.title();
        boolean first = true;
        do {
            Line line = lines.take();
            count.addBoard();
            TextRows rows = new TextRows(options.limits());
            rows.add(line.text(), line.number());
            try {
                if (line.isCut()) {
                    throw options.limits().rowTooLong(line.number());
                }
                long cells = line.text().chars().filter(Character::isLetter).count();
                Size size = first ? meaning(preamble, line, cells).size() : Size.UNSTATED;
                if (size.rows() > 0 && size.rows() != cells) {
                    throw new BadBoard(
                            ErrorCode.BAD_HEADER, size.line(), "the header is not the row's length, " + cells);
                }
                outcomes.coins(named(name), CoinRows.read(line.text(), line.number(), options));
            } catch (BadBoard bad) {
                outcomes.reject(named(name), bad, List.of(new Attempt(named(name), List.of(), rows, null, bad)));
            }
            name = Optional.empty();
            first = false;
        } while (lines.peek(0).is(Line.Kind.ROW));
    }

    /** Numbers after the last board are an end mark, or the header of a board that is missing. */
    private void checkEnd(Preamble last) {
        Header header = last.header();
        if (!header.isEmpty() && !header.isEndMark()) {
            String cause =
                    "no rows follow these numbers; if they are a size, the board is missing, and coordinates are not read";
            outcomes.reject(
                    named(last.title()),
                    new BadBoard(ErrorCode.TOO_FEW_ROWS, header.first().number(), cause),
                    List.of());
        } else {
            count.mismatch().ifPresent(wrong -> outcomes.reject(BoardSink.UNNAMED, wrong, List.of()));
        }
    }

    private static Origin named(Optional<String> name) {
        return BoardSink.origin(name, Optional.empty());
    }
}
