package io.gridmate.formats.internal.read.layout;

import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.Advice;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRow;
import io.gridmate.formats.internal.read.cells.TextRows;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A board that was read from rows of text.
 *
 * @param remarks what was passed over beside its cells
 */
public record Grid(Board board, List<Problem> remarks) {
    private static final int SAMPLE = 1000;
    private static final Pattern CELL_NUMBERS = Pattern.compile("\\W*\\d+\\W+\\d+\\W*");

    /** Reads rows in whichever dialect they are, or throws {@link BadBoard}. */
    public static Grid read(TextRows text, Size size, ReadOptions options) {
        text.check();
        Optional<Board> plain = text.toPlainBoard(options);
        if (plain.isPresent()) {
            return new Grid(plain.get(), List.of()).heldTo(size);
        }
        List<TextRow> rows = text.toList();
        try {
            Optional<Board> maze = WallArt.readIfArt(rows, size, options);
            return maze.isPresent() ? new Grid(maze.get(), List.of()).heldTo(size) : readCells(rows, size, options);
        } catch (BadBoard bad) {
            throw explained(bad, rows);
        }
    }

    /** Reads a table or rows of characters. Labels are left out only where the rows make no board with them. */
    private static Grid readCells(List<TextRow> rows, Size size, ReadOptions options) {
        Optional<Table> table = Table.of(rows, options, size);
        Layout whole = table.map(Table::unlabelled).orElseGet(() -> CharacterRows.layout(rows, options, size));
        Optional<Layout> labelled =
                CharacterRows.labelled(rows, options, size).or(() -> table.flatMap(Table::labelled));
        long line = rows.get(0).line();
        if (labelled.isEmpty()) {
            return read(whole, size, options, line);
        } else if (!Advice.succeeds(() -> read(whole, size, options, line))) {
            return read(labelled.get(), size, options, line);
        }
        Grid withLabels = read(whole, size, options, line);
        boolean telling = Math.max(withLabels.board().rows(), withLabels.board().cols()) >= Labels.TELLING
                || labelled.get().labels() != Layout.Sides.BOTH;
        // A header lets any marks through, so it cannot vouch for a ruler as a row.
        Size sizeWithout = whole.form() == CellValues.Form.TABLE ? size : Size.UNSTATED;
        if (telling && Advice.succeeds(() -> read(labelled.get(), sizeWithout, options, line))) {
            String cause =
                    "the values that count along the edge may be labels, or cells; for a table, give the size in a header";
            throw new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, line, cause);
        }
        return withLabels;
    }

    private static Grid read(Layout layout, Size size, ReadOptions options, long line) {
        Board board = CellValues.toBoard(layout.cells().get(), layout.form(), options);
        List<Problem> remarks = switch (layout.labels()) {
            case COLUMNS -> List.of(ErrorCode.COLUMN_LABELS.at(line, "the first row labels the columns"));
            case ROWS -> List.of(ErrorCode.ROW_LABELS.at(line, "the first column labels the rows"));
            case NONE, BOTH, HEADING -> List.of();
        };
        return new Grid(board, remarks).heldTo(size);
    }

    private Grid heldTo(Size size) {
        return size.isSwappedFor(board.rows(), board.cols())
                ? with(ErrorCode.WIDTH_FIRST_HEADER.at(size.line(), "the header gives the columns first"))
                : this;
    }

    public Grid with(Problem remark) {
        return new Grid(
                board, Stream.concat(remarks.stream(), Stream.of(remark)).toList());
    }

    /** Words a failure better where the rows are something other than a grid. */
    private static BadBoard explained(BadBoard bad, List<TextRow> rows) {
        boolean pairs = rows.stream()
                .skip(1)
                .allMatch(row -> CELL_NUMBERS.matcher(row.text()).matches());
        if (pairs && rows.size() > 1 && bad.values().size() > 2 && !bad.values().contains(Alphabet.BLANK)) {
            String cause = "these pairs hold more than two values; a list of coordinates is not read, and a grid of"
                    + " such values needs both --free and --trap";
            return new BadBoard(bad.code(), rows.get(0).line(), cause).holding(bad.values());
        }
        boolean spacesMayBeFloor = bad.code() == ErrorCode.RAGGED_ROW || bad.code() == ErrorCode.AMBIGUOUS_SPACES;
        return bad.values().isEmpty() || spacesMayBeFloor ? bad.holding(symbolsIn(rows)) : bad;
    }

    /** The symbols of rows that could not be cut into cells, from which suggestions can still be made. */
    private static List<String> symbolsIn(List<TextRow> rows) {
        Map<Integer, Long> counts = rows.stream()
                .limit(SAMPLE)
                .flatMapToInt(row -> row.text().codePoints().limit(SAMPLE))
                .filter(symbol -> ",;\t\"[]".indexOf(symbol) < 0)
                .boxed()
                .collect(Collectors.groupingBy(symbol -> symbol, TreeMap::new, Collectors.counting()));
        return counts.keySet().stream()
                .sorted(Comparator.comparing(symbol -> -counts.getOrDefault(symbol, 0L)))
                .map(Character::toString)
                .toList();
    }
}
