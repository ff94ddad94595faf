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

/** Reads the boards of a text: grids in every layout, MovingAI maps, and rows of A and B. */
public final class TextFileReader {
    private final TextInput text;
    private final ReadOptions options;
    private final LineLookahead lines;
    private final Roles roles;
    private final BoardBuilder cells;
    private final BlankLineSplits out;
    private final BoardCount count;

    public TextFileReader(TextInput text, Symbols symbols, ReadOptions options, BoardSink sink) {
        this.text = text;
        this.options = options;
        this.lines = new LineLookahead(text, symbols);
        this.roles = new Roles(lines, new HeaderDetector(lines, options.header()));
        this.cells = new BoardBuilder(text, symbols, options.limits());
        this.out = new BlankLineSplits(sink);
        this.count = new BoardCount(out);
    }

    public void read() {
        if (CoordinateList.matches(lines)) {
            out.flush().reject(BoardSink.UNNAMED, CoordinateList.PROBLEM);
            return;
        }
        try {
            while (!text.atEnd()) {
                readBoard(new Preamble(roles, count));
            }
        } catch (BadContent lost) {
            out.flush();
            throw lost;
        }
        count.check();
        out.flush();
    }

    private void readBoard(Preamble preamble) {
        preamble.read();
        if (text.atEnd() && !preamble.header.isPair()) {
            preamble.announceCount();
            return;
        }
        boolean coins = isCoins(preamble);
        if (coins) {
            readCoins(preamble);
        } else {
            readGrid(preamble);
        }
        count.add(coins, preamble.header);
    }

    private void readGrid(Preamble preamble) {
        long firstLine = text.line();
        Line top = lines.peek(0);
        boolean art = !top.isPlain()
                && WallArt.isTop(top.raw())
                && lines.peek(1).raw().matches(".*[|│┃║].*");
        if (art) {
            preamble.doubt(ErrorCode.WALL_ART, WallArt.ADVICE);
        }
        try {
            boolean endIsFixed = preamble.header.isPair() || (preamble.bracketed && BracketReader.isNested(top));
            Board board = new GridReader(roles, preamble, cells, options).read();
            checkLoneNumber(preamble, board.rows());
            if (endIsFixed) {
                out.flush().grid(preamble.origin(), preamble.doubts, board);
            } else if (preamble.isBare()) {
                out.follow(preamble.doubts, board, firstLine - 1);
            } else {
                out.start(preamble.origin(), preamble.doubts, board);
            }
        } catch (BadBoard bad) {
            Problem problem = art ? WallArt.withAdvice(bad.problem()) : bad.problem();
            if (preamble.isBare()) {
                out.followBadly(problem, firstLine - 1);
            } else {
                out.flush().reject(preamble.origin(), problem);
            }
        }
    }

    private boolean isCoins(Preamble preamble) {
        Line line = lines.peek(0);
        if (options.game() != ReadOptions.Game.AUTO) {
            return options.game() == ReadOptions.Game.ROW_AND_COINS;
        } else if (preamble.header.isPair()
                || preamble.bracketed
                || !lines.frame().isNone()
                || line.is(Line.Kind.ROW)) {
            return false;
        } else if (count.followsCoins) {
            return true;
        } else if (lines.symbols.takesAnySymbol()) {
            return line.is(Line.Kind.COINS)
                    && lines.block(0).allMatch(row -> row.text().matches("[AaBb,]*"));
        }
        Line below = lines.peek(1);
        return line.is(Line.Kind.COINS) ? !below.is(Line.Kind.ROW) || below.width() == 0 : below.is(Line.Kind.COINS);
    }

    private void readCoins(Preamble preamble) {
        if (options.game() == ReadOptions.Game.AUTO && lines.symbols.takesAnySymbol()) {
            String cause = "A and B were read as row and coins, though any symbol can be a cell; --game says which";
            preamble.doubt(ErrorCode.AMBIGUOUS_GAME, cause);
        }
        lines.setFrame(TableFrame.NONE);
        if (preamble.header.isPair()) {
            String cause = "a grid's header, but --game says row-and-coins";
            out.flush().reject(preamble.origin(), ErrorCode.WRONG_GAME.at(preamble.headerLine, cause));
            return;
        }
        try {
            cells.start(Symbols.COINS);
            new RowScanner(lines, cells).scan(RowFormat.TRIMMED);
            RowAndCoins row = cells.toCoins();
            checkLoneNumber(preamble, row.cells().length());
            out.flush().coins(preamble.origin(), preamble.doubts, row);
        } catch (BadBoard bad) {
            out.flush().reject(preamble.origin(), bad.problem());
        }
        text.skipLine();
    }

    /** One number above a board is its rows (of coins, its cells), its place in the file, or the count of boards. */
    private void checkLoneNumber(Preamble preamble, int size) {
        long value = preamble.header.rows();
        if (!preamble.header.is(Sizes.Form.LONE) || (value == size && !count.isNumbering(value))) {
            return;
        }
        boolean more = !lines.firstFilled(text.atLineStart() ? 0 : 1).is(Line.Kind.END);
        if (!count.isNumbering(value) && (count.hasBoards() || (value != 1 && !more))) {
            String cause = "the header says " + value + ", but the board's size is " + size;
            throw new BadBoard(ErrorCode.BAD_HEADER, preamble.headerLine, cause);
        }
        count.announce(value, preamble.headerLine);
    }
}
