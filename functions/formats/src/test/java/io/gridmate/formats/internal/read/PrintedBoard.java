package io.gridmate.formats.internal.read;

import io.gridmate.engine.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random board as some program prints it, with a random mix of labels, title, header, legend and options. */
final class PrintedBoard {
    private enum Form {
        CHARACTERS,
        SEPARATED,
        ALIGNED,
        MARKDOWN,
        LIST_PER_LINE,
        NESTED_LISTS,
        PBM,
        /** Walls on a floor of spaces, which an editor may have dropped from the ends of the lines. */
        MAZE,
        SPACED_MAZE
    }

    /** How the two kinds of cell are printed, and how the options name them. */
    private record Spelling(String free, String trap, String freeOption, String trapOption) {
        Spelling(String free, String trap) {
            this(free, trap, free, trap);
        }
    }

    private static final List<Spelling> SYMBOLS = List.of(
            new Spelling(".", "#"),
            new Spelling(".", "#"),
            new Spelling(".", "X"),
            new Spelling("0", "1"),
            new Spelling("0", "1"),
            new Spelling("·", "█"));
    private static final List<Spelling> VALUES = List.of(
            new Spelling("0.0", "1.0", "0", "1"),
            new Spelling("0.000000000000000000e+00", "1.000000000000000000e+00", "0", "1"),
            new Spelling("0", "100"),
            new Spelling("0", "-1"),
            new Spelling("False", "True", "FALSE", "TRUE"),
            new Spelling("free", "wall"));

    private final Random random;
    private final Form form;
    private final Board board;
    private final Spelling spelling;
    private final boolean rowLabels;
    private final boolean columnLabels;
    private final int firstLabel;
    private final String options;
    private final String body;
    private final String frame;

    /** A board of one or two rows or columns, or of one kind of cell, may be the very text of another. */
    static PrintedBoard ofAnySize(Random random) {
        int rows = 1 + random.nextInt(List.of(3, 6, 12).get(random.nextInt(3)));
        int cols = 1 + random.nextInt(List.of(3, 3, 6, 6, 12, 30, 250).get(random.nextInt(7)));
        List<Form> forms = List.of(Form.values()).subList(0, Form.MAZE.ordinal());
        return new PrintedBoard(random, forms.get(random.nextInt(forms.size())), randomBoard(random, rows, cols));
    }

    /** A board that only one reading fits. A maze has a wall in each row and at each side, and some walls touch. */
    static PrintedBoard unmistakable(Random random) {
        Form form = Form.values()[random.nextInt(Form.values().length)];
        while (true) {
            Board board = randomBoard(random, 3 + random.nextInt(9), 3 + random.nextInt(random.nextBoolean() ? 4 : 28));
            boolean walled = isWalled(
                    IntStream.range(0, board.rows()).mapToObj(board::row).toList());
            boolean mixed = board.freeCells() > board.rows() && board.freeCells() < board.rows() * (board.cols() - 1);
            if (mixed && (walled || form.compareTo(Form.MAZE) < 0)) {
                return new PrintedBoard(random, form, board);
            }
        }
    }

    private static boolean isWalled(List<String> rows) {
        return rows.stream().allMatch(row -> row.contains("#"))
                && Stream.of("#.*", ".*#", ".*##.*", ".*#\\.+#.*")
                        .allMatch(shape -> rows.stream().anyMatch(row -> row.matches(shape)));
    }

    /** Whether the two parts above and below a row are each the text of one board only. */
    boolean hasUnmistakableHalves(int row) {
        List<String> rows =
                IntStream.range(0, board.rows()).mapToObj(board::row).toList();
        return Stream.of(rows.subList(0, row), rows.subList(row, rows.size()))
                .filter(half -> !half.isEmpty())
                .allMatch(half -> form.compareTo(Form.MAZE) >= 0 ? isWalled(half) : !rowLabels || half.size() > 2);
    }

    private static Board randomBoard(Random random, int rows, int cols) {
        return Board.fromBits(
                rows, cols, random.longs(rows * cols / Long.SIZE + 1).toArray());
    }

    private PrintedBoard(Random random, Form form, Board board) {
        this.random = random;
        this.form = form;
        this.board = board;
        int rows = board.rows();
        int cols = board.cols();
        this.spelling = switch (form) {
            case PBM -> new Spelling("0", "1");
            case MAZE, SPACED_MAZE -> new Spelling(" ", pick(List.of("#", "%", "█")));
            default -> pick(form == Form.CHARACTERS || random.nextBoolean() ? SYMBOLS : VALUES);
        };
        boolean labels = form.compareTo(Form.MARKDOWN) <= 0;
        // Fewer than three labels on one side are the very text of another board, such as 0,1 above 1,0.
        boolean both = labels && cols > 1 && random.nextInt(4) == 0;
        this.rowLabels = both || (labels && rows > 2 && random.nextInt(5) == 0);
        this.columnLabels = both || form == Form.MARKDOWN || (labels && cols > 3 && random.nextInt(4) == 0);
        this.firstLabel = random.nextInt(2);
        String free = "free=" + spelling.freeOption();
        String trap = "trap=" + spelling.trapOption();
        // A column of 100 or of words is the very text of a wider board, unless an option names the value.
        boolean likeCharacters = cols == 1 && spelling.trap().matches("100|True|wall");
        this.options = likeCharacters
                ? pick(List.of(trap, free + "&" + trap))
                : pick(List.of("", free, trap, trap, free + "&" + trap));
        this.body = form == Form.PBM ? pbm() : body();
        this.frame = form == Form.PBM ? "%s" : surround("%s");
    }

    Board board() {
        return board;
    }

    /** The options, as {@link Readings#options} takes them. They may say too little for this board. */
    String options() {
        return options;
    }

    boolean isExplained() {
        return !options.isEmpty() || spelling.free().equals(".");
    }

    String text() {
        return frame.replace("%s", body);
    }

    List<String> bodyLines() {
        return body.lines().toList();
    }

    /** The text with other lines in the place of the board's own. */
    String textWith(List<String> lines) {
        return frame.replace("%s", String.join("\n", lines) + "\n");
    }

    private String surround(String body) {
        String title =
                pick(List.of("", "", "", "Level 7: the cellar\n", "# written by a script\n", "My first maze\n\n"));
        // Where digits are cells, a header such as 1 1 is the very text of a row.
        boolean headed = random.nextInt(3) == 0
                && (board.rows() > 1 || board.cols() > 1 || !spelling.free().startsWith("0"));
        String header = headed
                ? pick(List.of("%d %d\n", "%d %d\n", "%dx%d\n", "%d %d 7\n")).formatted(board.rows(), board.cols())
                : "";
        String legend = pick(List.of(
                        "",
                        "",
                        "",
                        "\n%s = wall\n%s = open\n",
                        "%s: blocked, %s: open\n",
                        "\nLegend:\n  %s - wall\n  %s - open\n"))
                .formatted(spelling.trapOption(), spelling.freeOption());
        String fence = random.nextInt(8) == 0 ? "```\n" : "";
        return title + fence + header + body + fence + legend;
    }

    private String body() {
        String quote =
                Character.isLetterOrDigit(spelling.trap().charAt(spelling.trap().length() - 1))
                                && !spelling.trap().equals("X")
                        ? ""
                        : pick(List.of("", "'"));
        String comma = pick(List.of(", ", ", ", " "));
        List<String> lists = IntStream.range(0, board.rows())
                .mapToObj(row -> cells(row).stream()
                        .map(cell -> quote + cell + quote)
                        .collect(Collectors.joining(comma, "[", "]")))
                .toList();
        return switch (form) {
            // One quoted list on its own is JSON, where each string is a row.
            case LIST_PER_LINE ->
                board.rows() > 1
                        ? String.join("\n", lists) + "\n"
                        : lists.get(0).replace("'", "") + "\n";
            case NESTED_LISTS ->
                pick(List.of("[%s]\n", "[%s]\n", "array([%s])\n", "grid = [%s]\n"))
                        .formatted(String.join(comma.strip() + pick(List.of(" ", "\n ")), lists));
            case CHARACTERS -> characters();
            case MAZE, SPACED_MAZE -> maze();
            default -> table();
        };
    }

    private String maze() {
        UnaryOperator<String> saved = pick(List.of(String::stripTrailing, row -> row));
        return IntStream.range(0, board.rows())
                .mapToObj(row -> saved.apply(String.join(form == Form.MAZE ? "" : " ", cells(row))) + "\n")
                .collect(Collectors.joining());
    }

    private String characters() {
        String label = rowLabels ? pick(List.of("%2d ", "%2d: ", "%2d|")) : "";
        StringBuilder rows = new StringBuilder();
        if (columnLabels) {
            rows.append(" ".repeat(label.formatted(0).length()));
            IntStream.range(0, board.cols()).forEach(col -> rows.append((firstLabel + col) % 10));
            rows.append('\n');
        }
        for (int row = 0; row < board.rows(); row++) {
            rows.append(label.formatted(firstLabel + row))
                    .append(String.join("", cells(row)))
                    .append('\n');
        }
        return rows.toString();
    }

    private String table() {
        List<List<String>> rows = new ArrayList<>();
        String prefix = pick(List.of("", "", "V", "col"));
        if (columnLabels) {
            rows.add(labelled(
                    "",
                    IntStream.range(0, board.cols())
                            .mapToObj(col -> prefix + (firstLabel + col))
                            .toList()));
        }
        IntStream.range(0, board.rows()).forEach(row -> rows.add(labelled("" + (firstLabel + row), cells(row))));
        int width = rows.stream()
                .flatMap(List::stream)
                .mapToInt(String::length)
                .max()
                .orElseThrow();
        String field = form == Form.SEPARATED ? pick(List.of("%s", "%s", "\"%s\"")) : "%" + width + "s";
        String separator = form == Form.SEPARATED
                ? pick(List.of(",", ",", ";", "\t", ", "))
                : form == Form.ALIGNED ? pick(List.of(" ", "  ")) : " | ";
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            String line = row.stream().map(field::formatted).collect(Collectors.joining(separator));
            lines.add(form == Form.MARKDOWN ? "| " + line + " |" : line);
        }
        if (form == Form.MARKDOWN) {
            lines.add(1, "|---".repeat(rows.get(0).size()) + "|");
        }
        return String.join("\n", lines) + "\n";
    }

    private List<String> labelled(String label, List<String> cells) {
        return rowLabels ? Stream.concat(Stream.of(label), cells.stream()).toList() : cells;
    }

    private String pbm() {
        String digits = IntStream.range(0, board.rows())
                .mapToObj(this::cells)
                .flatMap(List::stream)
                .collect(Collectors.joining(pick(List.of("", " "))));
        return "P1\n" + pick(List.of("", "# a plan\n")) + board.cols() + " " + board.rows() + "\n"
                + digits.replaceAll(".{70}", "$0\n");
    }

    private List<String> cells(int row) {
        return board.row(row)
                .chars()
                .mapToObj(cell -> cell == '.' ? spelling.free() : spelling.trap())
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
