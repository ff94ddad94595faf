package io.gridmate.formats.internal.read;

import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;

/** Reads the boards of a text: grids in every layout, MovingAI maps, and rows of A and B. */
final class TextBoards {
    private final Text text;
    private final ReadOptions options;
    private final Lines lines;
    private final Headings headings;
    private final Notes notes;
    private final Cells cells;
    private final BlankLineSplits out;
    private final BoardCount count;

    TextBoards(Text text, Symbols symbols, ReadOptions options, Outlet outlet) {
        this.text = text;
        this.options = options;
        this.lines = new Lines(text, symbols);
        this.headings = new Headings(lines, options.header());
        this.notes = new Notes(lines, headings);
        this.cells = new Cells(text, symbols, options.limits());
        this.out = new BlankLineSplits(outlet);
        this.count = new BoardCount(out);
    }

    void read() {
        try {
            while (!text.atEnd()) {
                readBoard(new Opening(lines, headings, notes, count));
            }
        } catch (BadContent lost) {
            out.flush();
            throw lost;
        }
        count.check();
        out.flush();
    }

    private void readBoard(Opening opening) {
        long start = text.bytes().offset();
        long firstLine = text.line();
        try {
            opening.read();
            if (text.atEnd() && !(opening.heading() instanceof Heading.Size)) {
                if (opening.heading() instanceof Heading.Lone lone) {
                    count.announce(lone.value(), opening.headingLine());
                }
                return;
            }
            if (opening.heading().span() == 0) {
                start = text.bytes().offset();
            }
            firstLine = text.line();
            if (isCoins(opening)) {
                readCoins(opening);
                return;
            }
            readGrid(opening);
        } catch (BadBoard bad) {
            new Resumption(lines, headings, notes, opening).skipRest(start);
            if (opening.isBare()) {
                out.followBadly(bad.problem(), firstLine - 1);
            } else {
                out.flush().reject(opening.title(), bad.problem());
            }
        }
        count.addGrid(opening.heading());
    }

    private boolean isCoins(Opening opening) {
        if (options.game() != ReadOptions.Game.AUTO) {
            return options.game() == ReadOptions.Game.ROW_AND_COINS;
        } else if (opening.heading() instanceof Heading.Size) {
            return false;
        }
        Line line = lines.peek(0);
        if (count.followsCoins()) {
            return !line.is(Line.Kind.ROW);
        }
        Line below = lines.peek(1);
        boolean gridBelow = below.is(Line.Kind.ROW) && below.width() > 0;
        if (lines.symbols().takesAnySymbol()) {
            return line.is(Line.Kind.COINS) && areAllCoins();
        }
        return line.is(Line.Kind.COINS) ? !gridBelow : !line.is(Line.Kind.ROW) && below.is(Line.Kind.COINS);
    }

    private boolean areAllCoins() {
        for (int index = 0; lines.peek(index).width() > 0; index++) {
            if (!lines.peek(index).text().chars().allMatch(c -> Symbols.COINS.meaning(c) != 0 || c == ',')) {
                return false;
            }
        }
        return true;
    }

    private void readCoins(Opening opening) {
        long line = text.line();
        if (options.game() == ReadOptions.Game.AUTO && lines.symbols().takesAnySymbol()) {
            String cause = "A and B were read as row and coins, though any symbol can be a cell; --game says which";
            opening.doubts().add(ErrorCode.AMBIGUOUS_GAME.at(line, cause));
        }
        try {
            if (opening.heading() instanceof Heading.Size) {
                throw new BadBoard(
                        ErrorCode.WRONG_GAME, opening.headingLine(), "a grid's header, but --game says row-and-coins");
            }
            cells.start(Symbols.COINS);
            new RowScanner(text, cells).scan(Layout.TRIMMED, lines.peek(0).separator());
            RowAndCoins row = cells.toCoins();
            text.skipLine();
            checkLoneNumber(opening, row.cells().length());
            out.flush().coins(opening.title(), opening.doubts(), row);
        } catch (BadBoard bad) {
            if (text.line() == line && !(opening.heading() instanceof Heading.Size)) {
                text.skipLine();
            }
            out.flush().reject(opening.title(), bad.problem());
        }
        count.addCoins();
    }

    private void readGrid(Opening opening) {
        long line = text.line();
        checkHeading(opening);
        Board board = new TextGrid(lines, headings, notes, opening, cells).read();
        checkLoneNumber(opening, board.rows());
        if (opening.heading() instanceof Heading.Size) {
            out.flush().grid(opening.title(), opening.doubts(), board);
        } else if (!opening.isBare()) {
            out.start(opening.title(), opening.doubts(), board);
        } else {
            out.follow(opening.doubts(), board, line - 1);
        }
    }

    private void checkHeading(Opening opening) {
        if (opening.heading() instanceof Heading.Size size) {
            if (!size.hasCells()) {
                throw new BadBoard(ErrorCode.BAD_HEADER, opening.headingLine(), "the header gives the board no cells");
            }
            options.limits().checkGrid(size.rows(), size.cols(), opening.headingLine());
        } else if (options.header() == ReadOptions.Header.YES
                && opening.heading().span() == 0) {
            throw new BadBoard(
                    ErrorCode.BAD_HEADER,
                    text.line(),
                    "--header says yes, but no size such as '3 5' stands above this row");
        }
    }

    /** One number above a board is its rows (of coins, its cells), its place in the file, or the count of boards. */
    private void checkLoneNumber(Opening opening, int size) {
        if (!(opening.heading() instanceof Heading.Lone lone)) {
            return;
        }
        boolean mayCount = count.isFirst()
                && (lone.value() == 1 || !lines.peek(lines.pastBlanks(0)).is(Line.Kind.END));
        if (count.isNumbering(lone.value()) || (lone.value() != size && mayCount)) {
            count.announce(lone.value(), opening.headingLine());
        } else if (lone.value() != size) {
            String cause = "the header says " + lone.value() + ", but the board's size is " + size;
            throw new BadBoard(ErrorCode.BAD_HEADER, opening.headingLine(), cause);
        }
    }
}
