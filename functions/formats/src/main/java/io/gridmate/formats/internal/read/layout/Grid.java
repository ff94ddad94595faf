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
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A board that was read from rows of text.
 *
 * @param remarks what was passed over beside its cells
 */
public record Grid(Board board, List<Problem> remarks) {
    private static final int SAMPLE = 1000;
    private static final Pattern TWO_NUMBERS = Pattern.compile("[\\s(\\[]*\\d+[\\s,;]+\\d+[\\s,)\\]]*");

    private static final Pattern BARE_GAP = Pattern.compile("[^,;\\t\"\\[|]* [^,;\\t\"\\[|]*\\S *|\\S*\\|\\S*");
    private static final Pattern EMPTY_FIELD =
            Pattern.compile("(?:^|[,;\\t]) *+(?:\"\")?[,;\\t]|^[^\\[({]*[,;\\t] *+$");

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

    private static Grid readCells(List<TextRow> text, Size size, ReadOptions options) {
        Dialect dialect = new Dialect(options, size);
        CharacterRows characters = new CharacterRows(options, size);
        List<TextRow> rows = dialect.unwrapped(text);
        Optional<Table> table = dialect.tableOf(rows);
        Layout whole = table.map(Table::whole).orElseGet(() -> characters.layout(rows, Layout.Sides.NONE));
        Optional<Layout> labelled = Rulers.strip(rows)
                .filter(rest ->
                        new Dialect(options, Size.UNSTATED).tableOf(rest.rows()).isEmpty())
                .map(rest -> characters.layout(rest.rows(), rest.labels()))
                .or(() -> table.flatMap(Table::labelled));
        Grid grid = choose(whole, labelled, size, options, rows.get(0).line());
        if (!size.hasWidth() && grid.mayHaveLostBlanks(text, options.alphabet())) {
            throw CharacterRows.ambiguous(rows);
        }
        return grid;
    }

    /** Whether the board has none of the cells that blanks would be, while its text has blanks that were passed over. */
    private boolean mayHaveLostBlanks(List<TextRow> text, Alphabet alphabet) {
        int freeWithoutBlanks = alphabet.free().isEmpty() ? 0 : board.rows() * board.cols();
        if (board.freeCells() != freeWithoutBlanks || !(alphabet.statesNothing() || alphabet.isOneSided())) {
            return false;
        }
        return text.stream()
                .map(TextRow::text)
                .anyMatch(row -> EMPTY_FIELD.matcher(row).find()
                        || (!alphabet.namesNumber() && BARE_GAP.matcher(row).matches()));
    }

    /** Labels are left out only where the rows make no board with them. */
    private static Grid choose(Layout whole, Optional<Layout> labelled, Size size, ReadOptions options, long line) {
        if (labelled.isPresent() && !Advice.succeeds(() -> read(whole, size, options, line))) {
            return read(labelled.get(), size, options, line);
        }
        Grid grid = read(whole, size, options, line);
        // A header lets any marks through, so it cannot vouch for a ruler as a row.
        Size sizeWithout = whole.form() == CellValues.Form.TABLE ? size : Size.UNSTATED;
        boolean tiny = grid.board().rows() < Labels.TELLING && grid.board().cols() < Labels.TELLING;
        if (labelled.filter(other -> !(tiny && other.labels() == Layout.Sides.BOTH)
                        && Advice.succeeds(() -> read(other, sizeWithout, options, line)))
                .isPresent()) {
            String cause =
                    "the values that count along the edge may be labels, or cells; give a table's size in a header";
            throw new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, line, cause);
        }
        return grid;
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

    /** Words a failure better where the rows may be no grid at all, and gives it symbols to make suggestions of. */
    private static BadBoard explained(BadBoard bad, List<TextRow> rows) {
        boolean manyValues = bad.values().size() > 2 && !bad.values().contains(Alphabet.BLANK);
        if (manyValues
                && rows.size() > 1
                && rows.stream()
                        .skip(1)
                        .allMatch(row -> TWO_NUMBERS.matcher(row.text()).matches())) {
            String cause = "these pairs hold more than two values; a list of coordinates is not read, and a grid of"
                    + " such values needs both --free and --trap";
            return new BadBoard(bad.code(), rows.get(0).line(), cause).holding(bad.values());
        }
        return bad.values().isEmpty() || bad.code() == ErrorCode.RAGGED_ROW ? bad.holding(symbolsIn(rows)) : bad;
    }

    /** Some symbols of rows that could not be cut into cells. A separator may stand for an empty field. */
    private static List<String> symbolsIn(List<TextRow> rows) {
        return rows.stream()
                .limit(SAMPLE)
                .flatMapToInt(row -> row.text().codePoints().limit(SAMPLE))
                .filter(symbol -> "\"[]".indexOf(symbol) < 0)
                .mapToObj(symbol -> ",;\t".indexOf(symbol) < 0 ? Character.toString(symbol) : Alphabet.BLANK)
                .distinct()
                .toList();
    }
}
