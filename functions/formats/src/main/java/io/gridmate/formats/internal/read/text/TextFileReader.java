package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.drawing.WallArt;
import java.util.Optional;

/** Reads the boards of a text: grids in every layout, MovingAI maps, and rows of A and B. */
public final class TextFileReader {
    private final TextInput text;
    private final ReadOptions options;
    private final LineLookahead lines;
    private final HeaderDetector headers;
    private final TitleDetector titles;
    private final BoardBuilder cells;
    private final BlankLineSplits out;
    private final BoardCount count;

    public TextFileReader(TextInput text, Symbols symbols, ReadOptions options, BoardSink sink) {
        this.text = text;
        this.options = options;
        this.lines = new LineLookahead(text, symbols);
        this.headers = new HeaderDetector(lines, symbols, options.header());
        this.titles = new TitleDetector(lines, headers, symbols);
        this.cells = new BoardBuilder(text, symbols, options.limits());
        this.out = new BlankLineSplits(sink);
        this.count = new BoardCount(out);
    }

    public void read() {
        if (CoordinateList.matches(lines, options.header())) {
            out.flush().reject(BoardSink.UNNAMED, CoordinateList.PROBLEM);
            return;
        }
        try {
            while (!text.atEnd()) {
                readBoard(new Preamble(lines, headers, titles, count));
            }
        } catch (BadContent lost) {
            out.flush();
            throw lost;
        }
        count.check();
        out.flush();
    }

    private void readBoard(Preamble preamble) {
        long start = text.bytes().offset();
        long firstLine = text.line();
        boolean looksLikeArt = false;
        boolean whole = false;
        try {
            preamble.read();
            if (text.atEnd() && !preamble.header().isPair()) {
                if (preamble.header().isLone()) {
                    count.announce(preamble.header().rows(), preamble.headerLine());
                }
                return;
            }
            if (preamble.header().span() == 0) {
                start = text.bytes().offset();
            }
            firstLine = text.line();
            if (isCoins(preamble)) {
                readCoins(preamble);
                return;
            }
            looksLikeArt = !lines.peek(0).isPlain()
                    && WallArt.isTop(lines.peek(0).raw())
                    && lines.peek(1).raw().matches(".*[|│┃║].*");
            if (looksLikeArt) {
                preamble.doubts().add(ErrorCode.WALL_ART.at(firstLine, WallArt.ADVICE));
            }
            checkHeader(preamble);
            GridReader grid = new GridReader(lines, headers, titles, preamble, cells);
            grid.read();
            whole = true;
            lines.setFrame(TableFrame.NONE);
            Board board = cells.toBoard(options.rules(), Optional.empty());
            grid.checkBlanks(board, firstLine);
            emit(preamble, board, firstLine);
        } catch (BadBoard bad) {
            lines.setFrame(TableFrame.NONE);
            if (!whole) {
                new NextBoardFinder(lines, headers, titles, preamble).skipRest(start);
            }
            Problem problem = looksLikeArt ? WallArt.withAdvice(bad.problem()) : bad.problem();
            if (preamble.isBare()) {
                out.followBadly(problem, firstLine - 1);
            } else {
                out.flush().reject(preamble.origin(), problem);
            }
        }
        count.addGrid(preamble.header());
    }

    private boolean isCoins(Preamble preamble) {
        if (options.game() != ReadOptions.Game.AUTO) {
            return options.game() == ReadOptions.Game.ROW_AND_COINS;
        } else if (preamble.header().isPair()
                || preamble.isBracketed()
                || !lines.frame().equals(TableFrame.NONE)) {
            return false;
        }
        Line line = lines.peek(0);
        if (count.followsCoins()) {
            return !line.is(Line.Kind.ROW);
        }
        Line below = lines.peek(1);
        boolean gridBelow = below.is(Line.Kind.ROW) && below.width() > 0;
        if (lines.symbols().takesAnySymbol()) {
            return line.is(Line.Kind.COINS)
                    && lines.block(0).allMatch(row -> row.text().matches("[AaBb,]*"));
        }
        return line.is(Line.Kind.COINS) ? !gridBelow : !line.is(Line.Kind.ROW) && below.is(Line.Kind.COINS);
    }

    private void readCoins(Preamble preamble) {
        long line = text.line();
        if (options.game() == ReadOptions.Game.AUTO && lines.symbols().takesAnySymbol()) {
            String cause = "A and B were read as row and coins, though any symbol can be a cell; --game says which";
            preamble.doubts().add(ErrorCode.AMBIGUOUS_GAME.at(line, cause));
        }
        try {
            if (preamble.header().isPair()) {
                throw new BadBoard(
                        ErrorCode.WRONG_GAME, preamble.headerLine(), "a grid's header, but --game says row-and-coins");
            }
            cells.start(Symbols.COINS);
            lines.setFrame(TableFrame.NONE);
            new RowScanner(lines, text, cells).scan(RowFormat.TRIMMED);
            RowAndCoins row = cells.toCoins();
            text.skipLine();
            checkLoneNumber(preamble, row.cells().length());
            out.flush().coins(preamble.origin(), preamble.doubts(), row);
        } catch (BadBoard bad) {
            if (text.line() == line && !preamble.header().isPair()) {
                text.skipLine();
            }
            out.flush().reject(preamble.origin(), bad.problem());
        }
        count.addCoins();
    }

    private void emit(Preamble preamble, Board board, long line) {
        checkLoneNumber(preamble, board.rows());
        if (preamble.fixesEnd()) {
            out.flush().grid(preamble.origin(), preamble.doubts(), board);
        } else if (!preamble.isBare()) {
            out.start(preamble.origin(), preamble.doubts(), board);
        } else {
            out.follow(preamble.doubts(), board, line - 1);
        }
    }

    private void checkHeader(Preamble preamble) {
        SizeHeader size = preamble.header();
        if (size.isPair()) {
            if (!size.hasCells()) {
                throw new BadBoard(ErrorCode.BAD_HEADER, preamble.headerLine(), "the header gives the board no cells");
            }
            options.limits().checkGrid(size.rows(), size.cols(), preamble.headerLine());
        } else if (options.header() == ReadOptions.Header.YES && size.span() == 0) {
            String cause = "--header says yes, but no size such as '3 5' stands above this row";
            throw new BadBoard(ErrorCode.BAD_HEADER, text.line(), cause);
        }
    }

    /** One number above a board is its rows (of coins, its cells), its place in the file, or the count of boards. */
    private void checkLoneNumber(Preamble preamble, int size) {
        if (!preamble.header().isLone()) {
            return;
        }
        long value = preamble.header().rows();
        boolean mayCount =
                count.isFirst() && (value == 1 || !lines.firstFilled(0).is(Line.Kind.END));
        if (count.isNumbering(value) || (value != size && mayCount)) {
            count.announce(preamble.header().rows(), preamble.headerLine());
        } else if (value != size) {
            String cause = "the header says " + value + ", but the board's size is " + size;
            throw new BadBoard(ErrorCode.BAD_HEADER, preamble.headerLine(), cause);
        }
    }
}
