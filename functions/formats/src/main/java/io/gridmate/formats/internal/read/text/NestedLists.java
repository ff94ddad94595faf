package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Fields;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads lists in lists, as NumPy prints them and programs spell them. Each innermost list is a row, however the lines
 * are broken, and each list of rows is a board.
 */
final class NestedLists {
    /** A name and an equals sign, a function such as {@code array(}, or both. */
    private static final Pattern PREFIX =
            Pattern.compile("(?:[^=\"']{1,60}=|\\w+:)?\\s*+(?:[\\p{L}_][\\w.]*+\\(\\s*+)?");

    private static final Pattern NESTED =
            Pattern.compile("[\\[({]\\s*+(?:[\\[({].*|[\"'][^\"']{2}.*|//.*)?|\\[[^\\]]*;.*");
    private static final Pattern REMARK = Pattern.compile("//.*|(?<=[\\]}),])\\s+# \\p{L}{2}.*");
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";

    private final Lines lines;
    private final ReadOptions options;
    private final Consumer<TextRows> boards;
    private final StringBuilder row = new StringBuilder();
    private TextRows rows;
    private Line line;
    private int depth;

    /** Whether no list has closed since the last one opened. */
    private boolean inRow;

    private char quote;

    private NestedLists(Lines lines, ReadOptions options, Consumer<TextRows> boards) {
        this.lines = lines;
        this.options = options;
        this.boards = boards;
        this.rows = new TextRows(options.limits());
        this.line = lines.take();
    }

    /** Where the lists start in a stripped line, or -1 if it holds none but perhaps one whole row. */
    static int startIn(String body, Alphabet alphabet) {
        String head = body.substring(0, Math.min(body.length(), LineKinds.HEAD));
        Matcher prefix = PREFIX.matcher(head);
        int start = prefix.lookingAt() ? prefix.end() : 0;
        String rest = head.substring(start);
        if (rest.isEmpty() || OPENERS.indexOf(rest.charAt(0)) < 0 || alphabet.states(rest.substring(0, 1))) {
            return -1;
        }
        Optional<String> items = Fields.insideList(body, alphabet);
        if (items.isPresent() && LineKinds.hasWord(head) && !rest.matches(".\\s*[\\[({].*")) {
            return -1;
        }
        boolean unclosed = body.indexOf(']') < 0 && !LineKinds.hasWord(rest);
        boolean assigned = start > 0 && rest.contains(",");
        return NESTED.matcher(rest).matches() || (rest.startsWith("[") && (unclosed || assigned)) ? start : -1;
    }

    /** Takes the lines up to the last bracket, and hands over each board as a list on each line. */
    static void read(Lines lines, ReadOptions options, Consumer<TextRows> boards) {
        new NestedLists(lines, options, boards).read();
    }

    private void read() {
        String body = line.body();
        scan(body.substring(startIn(body, options.alphabet())));
        while (depth > 0 && !lines.peek(0).is(Line.Kind.END)) {
            line = lines.take();
            row.append(' ');
            scan(line.is(Line.Kind.COMMENT) ? "" : line.text());
        }
        if (depth > 0) {
            fail(ErrorCode.TOO_FEW_ROWS, "the text ends before its brackets close");
            endBoard();
        }
    }

    private void scan(String whole) {
        if (line.isCut() || row.length() > options.limits().longestTextRow()) {
            rows.fail(options.limits().rowTooLong(line.number()));
            row.setLength(0);
        }
        String text = REMARK.matcher(whole).replaceFirst("");
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            boolean opensCall = symbol == '(' && depth == 0 && at > 0;
            if (quote == 0 && OPENERS.indexOf(symbol) >= 0 && !opensCall) {
                open();
            } else if (quote == 0 && CLOSERS.indexOf(symbol) >= 0 && depth > 0) {
                close();
            } else if (depth > 0) {
                quote = quote == symbol ? 0 : quote == 0 && (symbol == '"' || symbol == '\'') ? symbol : quote;
                row.append(symbol);
            }
        }
        quote = 0;
    }

    private void open() {
        checkNothingBetweenLists();
        depth++;
        inRow = true;
    }

    private void close() {
        depth--;
        if (inRow && depth == 0) {
            addFlatList(row.toString().strip());
            endBoard();
        } else if (inRow) {
            addRow(row.toString());
        } else {
            checkNothingBetweenLists();
            endBoard();
        }
        inRow = false;
        row.setLength(0);
    }

    private void checkNothingBetweenLists() {
        String between = row.toString().replace(',', ' ').strip();
        if (!between.isEmpty()) {
            fail(
                    ErrorCode.BAD_SHAPE,
                    CellValues.describe(between) + " stands between the lists, so rows may be missing");
        }
        row.setLength(0);
    }

    /** One list alone is a board if its items are whole rows in quotes, or if semicolons part its rows as in MATLAB. */
    private void addFlatList(String items) {
        if (items.startsWith("\"") || items.startsWith("'")) {
            Fields.split(items, items.contains(",") ? ',' : Fields.SPACES).stream()
                    .filter(item -> !item.isEmpty())
                    .forEach(item -> rows.add('"' + item + '"', line.number()));
        } else if (items.contains(";")) {
            Stream.of(items.split(";")).forEach(this::addRow);
        } else {
            fail(ErrorCode.BAD_SHAPE, "the list may be one row, or several; put each row in brackets of its own");
        }
    }

    private void addRow(String items) {
        String inside = items.strip();
        boolean trailingComma = inside.endsWith(",") && !items.endsWith(", ") && !items.endsWith(",  ");
        rows.add("[" + (trailingComma ? inside.substring(0, inside.length() - 1) : inside) + "]", line.number());
    }

    private void fail(ErrorCode code, String cause) {
        rows.fail(new BadBoard(code, line.number(), cause));
    }

    private void endBoard() {
        if (rows.count() > 0 || rows.hasFailed()) {
            boards.accept(rows);
            rows = new TextRows(options.limits());
        }
    }
}
