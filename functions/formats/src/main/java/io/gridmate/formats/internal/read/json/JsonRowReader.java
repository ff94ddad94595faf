package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Rules;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.cells.TokenMarks;
import io.gridmate.formats.internal.read.cells.Values;
import io.gridmate.formats.internal.read.drawing.WallArt;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a parser's rows and cells into one board. */
final class JsonRowReader {
    private final JsonParser parser;
    private final TextInput text;
    private final Symbols symbols;
    private final ReadOptions options;
    private final BoardBuilder cells;
    private TokenMarks marks = new TokenMarks();

    /** Takes the rows in the builder's place, where --walls is given and they are maze art. */
    private @Nullable WallArt art;

    private boolean looksLikeArt;

    JsonRowReader(JsonParser parser, TextInput text, Symbols symbols, ReadOptions options, BoardBuilder cells) {
        this.parser = parser;
        this.text = text;
        this.symbols = symbols;
        this.options = options;
        this.cells = cells;
    }

    /** Reads the rest of an array of rows, the current token first. A row is a string, or an array of cells. */
    void readRows() throws IOException {
        start(parser.currentToken() == JsonToken.START_ARRAY ? symbols.forTable(false) : symbols);
        finishRows();
    }

    /** Likewise where the parser has already reached the first cell. */
    void readRowsFromFirstCell() throws IOException {
        start(symbols.forTable(false));
        finishRowOfCells();
        parser.nextToken();
        finishRows();
    }

    /** Reads a string that holds all the rows, with line ends between them. */
    void readLines() throws IOException {
        start(symbols);
        CharBuffer grid = string();
        for (Matcher row = Pattern.compile("[^\\r\\n]+").matcher(grid); row.find(); ) {
            CharBuffer chars = grid.subSequence(row.start(), row.end());
            if (symbols.isStated(' ') || !chars.chars().allMatch(Characters::isBlank)) {
                addRow(chars);
            }
        }
        checkNotEmpty();
    }

    private void start(Symbols boardSymbols) {
        text.restartLength();
        cells.start(boardSymbols);
        marks = cells.awaitToken();
    }

    private void finishRows() throws IOException {
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.VALUE_STRING) {
                addRow(string());
            } else if (token == JsonToken.START_ARRAY) {
                parser.nextToken();
                finishRowOfCells();
            } else {
                throw bad(ErrorCode.BAD_SHAPE, "a row is a string such as \"..#\", or an array of cells");
            }
        }
        checkNotEmpty();
    }

    private void checkNotEmpty() {
        if (cells.rows() == 0 && art == null) {
            throw bad(ErrorCode.EMPTY, "the grid is empty");
        }
    }

    private void finishRowOfCells() throws IOException {
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (!atCell()) {
                throw bad(
                        ErrorCode.BAD_SHAPE,
                        "a cell is one symbol, such as \".\" or 0, or a value that --free or --trap explains");
            } else if (parser.getTextLength() == 0) {
                cells.add(' ');
            } else {
                cells.add(parser.getText());
            }
        }
        cells.endRow();
    }

    /** Whether the current token can be a cell. An empty string counts as a space, as an empty CSV field does. */
    boolean atCell() throws IOException {
        JsonToken token = parser.currentToken();
        if (!token.isScalarValue() || parser.getTextLength() > Values.LONGEST) {
            return false;
        }
        String value = parser.getText();
        boolean mayBeLong = token != JsonToken.VALUE_STRING || symbols.namesValues();
        return value.isEmpty()
                || Values.isOneSymbol(value)
                || (token.isNumeric() && value.matches("\\d\\.0"))
                || (mayBeLong && symbols.meaning(value) != 0);
    }

    private void addRow(CharBuffer row) {
        if (cells.rows() == 0 && art == null && WallArt.isTop(row)) {
            looksLikeArt = true;
            art = options.walls() ? new WallArt(row.toString(), symbols, options.limits(), text.line()) : null;
        }
        if (art != null) {
            art.add(row.toString(), text.line());
        } else {
            addSymbols(row);
            cells.endRow();
        }
    }

    /** Throws if the rows so far hold a symbol that is neither a cell nor, as it has turned out, the token. */
    void checkSymbols(Rules rules) {
        marks.checkStray(rules.tokenSymbol());
    }

    boolean looksLikeArt() {
        return looksLikeArt && art == null;
    }

    Board toBoard(JsonRuleFields fields) {
        if (art != null && fields.walls().isPresent()) {
            throw bad(ErrorCode.BAD_WALLS, "the grid is maze art, so it cannot have a table of walls too");
        } else if (art != null) {
            return art.toBoard(fields.rules(), fields.doubts());
        } else if (options.walls() && fields.walls().isEmpty()) {
            fields.doubt(
                    ErrorCode.IGNORED_OPTION, "--walls is given, but the board has no \"walls\" and is no maze art");
        } else if (looksLikeArt) {
            fields.doubt(ErrorCode.WALL_ART, WallArt.ADVICE);
        }
        return cells.toBoard(fields.rules(), fields.walls());
    }

    /** Whether the current token is a string that starts as a row of A and B does. */
    boolean atCoins() throws IOException {
        return parser.currentToken() == JsonToken.VALUE_STRING
                && parser.getTextLength() >= 2
                && string().chars().limit(2).allMatch(symbol -> Symbols.COINS.meaning(symbol) != 0);
    }

    RowAndCoins readCoins() throws IOException {
        if (parser.currentToken() != JsonToken.VALUE_STRING) {
            throw bad(ErrorCode.BAD_SHAPE, "\"cells\" is a string of A and B; a hunter board goes under \"grid\"");
        }
        text.restartLength();
        cells.start(Symbols.COINS);
        addSymbols(string());
        return cells.toCoins();
    }

    BadBoard bad(ErrorCode code, String cause) {
        return new BadBoard(code, text.line(), cause);
    }

    private CharBuffer string() throws IOException {
        return CharBuffer.wrap(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
    }

    private void addSymbols(CharBuffer row) {
        char[] chars = row.array();
        int at = row.position();
        while (at < row.limit()) {
            int symbol = Character.codePointAt(chars, at, row.limit());
            int before = cells.rowLength();
            cells.addUnlessEdge(symbol);
            at += Character.charCount(symbol);
            at = cells.rowLength() > before ? cells.runs().addPlainRun(chars, at, row.limit()) : at;
        }
    }
}
