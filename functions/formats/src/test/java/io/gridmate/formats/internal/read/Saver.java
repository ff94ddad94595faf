package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Board;
import io.gridmate.formats.Options;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes up boards and saves them in a random one of the ways that people do, never an ambiguous one. */
final class Saver {
    private final Random random;
    private final List<Board> boards = new ArrayList<>();
    private final String[] symbols;
    private final boolean titled;
    private final boolean onlyTrapsStated;

    Saver(Random random) {
        this.random = random;
        int most = pick(3, 12, 12, 140);
        for (int count = pick(1, 1, 2, 5); count > 0; count--) {
            long[] bits = random.longs(most * most / Long.SIZE + 1).toArray();
            boards.add(Board.fromBits(1 + random.nextInt(Math.min(most, 12)), 1 + random.nextInt(most), bits));
        }
        this.symbols =
                pick(".#", ".#", ".#", ".X", ".x", "01", "o*", "·█", "#.").split("");
        this.titled = random.nextInt(3) == 0;
        // Without a free cell in sight, the spaces might be the free cells.
        this.onlyTrapsStated = random.nextInt(3) == 0 && boards.stream().allMatch(board -> board.freeCells() > 0);
    }

    List<Board> boards() {
        return boards;
    }

    Options options() {
        if (onlyTrapsStated) {
            return Readings.options("trap=" + symbols[1]);
        } else if (symbols[0].equals(".")) {
            return Options.defaults();
        }
        return Readings.options("free=" + symbols[0] + "&trap=" + symbols[1]);
    }

    String asText() {
        String separator = pick("", "", "", " ", ",", ", ", ";", "\t");
        boolean sheet = !separator.isBlank() || separator.equals("\t");
        String quote = sheet ? pick("", "\"") : "";
        String indent = pick("", "", "  ");
        String tail = sheet ? pick("", separator, separator + separator) : pick("", "", " ", "\t");
        // A narrow board of digits can look like a header, and single rows like one double-spaced board.
        boolean narrow = symbols[0].equals("0") && boards.stream().anyMatch(board -> board.cols() < 3);
        boolean thin = boards.size() > 1 && boards.stream().anyMatch(board -> board.rows() == 1);
        // Equally wide boards may be one board with blank lines in it.
        boolean level = boards.stream().mapToInt(Board::cols).distinct().count() < boards.size();
        // Round a board of traps alone, spaces and empty fields may be its free cells.
        boolean solid = boards.stream().anyMatch(board -> board.freeCells() == 0);
        boolean headed = narrow || thin || level || solid || random.nextBoolean();
        String header = narrow
                ? "rows=%d cols=%d"
                : pick("%d %d", "%dx%d", "%d,%d", "%d\n%d", onlyTrapsStated ? "%d %d" : "%2$d %1$d", "N=%d M=%d");
        String gap = headed ? pick("", "", "\n") : "";
        StringBuilder text = new StringBuilder(pick("", "", "\n", "# saved by hand\n"));
        text.append(headed && !narrow && random.nextInt(4) == 0 ? boards.size() + "\n" : "");
        for (Board board : boards) {
            text.append(titled ? pick("Level 7: the cellar\n", "Café noir\n\n", "// one more\n") : "");
            text.append(headed ? header.formatted(board.rows(), board.cols()) + "\n" + gap : "");
            for (int row = 0; row < board.rows(); row++) {
                text.append(indent + cells(board, row, quote, separator) + tail + "\n" + gap);
            }
            text.append(headed ? pick("", "\n") : pick("\n", "\n\n", tail + "\n"));
        }
        text.append(headed && !narrow ? pick("", "", "0 0\n") : "");
        return pick(text.toString(), text.toString().stripTrailing(), text + "\032");
    }

    String asJson() {
        boolean list = random.nextBoolean();
        String space = list ? pick("", " ", "\n", "\n  ") : pick("", "", " ", "\n  ");
        List<String> values = new ArrayList<>();
        for (Board board : boards) {
            boolean asCells = random.nextInt(4) == 0;
            String grid = IntStream.range(0, board.rows())
                    .mapToObj(row ->
                            asCells ? "[" + cells(board, row, "\"", ",") + "]" : '"' + cells(board, row, "", "") + '"')
                    .collect(Collectors.joining("," + space, "[" + space, "]"));
            List<String> fields = new ArrayList<>(List.of("\"grid\":" + space + grid));
            fields.addAll(titled ? List.of(pick("\"name\":\"Café\"", "\"name\":\"a\\\"b\"")) : List.of());
            fields.addAll(random.nextInt(4) == 0 ? List.of("\"more\":{\"grid\":[1,[]]}") : List.of());
            Collections.shuffle(fields, random);
            String object = "{" + space + String.join("," + space, fields) + "}";
            // Lines that each list single symbols are the rows of one board.
            values.add(!list && board.cols() > 1 && random.nextInt(5) == 0 ? grid : object);
        }
        return list ? "[" + space + String.join("," + space, values) + "]" : String.join("\n", values) + pick("", "\n");
    }

    /** Picks the line ends, the encoding and the archive. */
    byte[] store(String text) {
        String ended = text.replace("\n", pick("\n", "\n", "\r\n", "\r", "\r\r\n"));
        String marked = Character.toString(0xFEFF) + ended;
        byte[] bytes = pick(
                ended.getBytes(UTF_8),
                ended.getBytes(UTF_8),
                ended.getBytes(text.contains("█") || text.contains("·") ? UTF_8 : ISO_8859_1),
                marked.getBytes(UTF_8),
                marked.getBytes(StandardCharsets.UTF_16LE),
                marked.getBytes(StandardCharsets.UTF_16BE));
        return switch (random.nextInt(8)) {
            case 0 -> Archives.gzip(bytes);
            case 1 -> Archives.zip("__MACOSX/._a", "?", "a", bytes);
            case 2 -> Archives.storedZip("a.gz", Archives.gzip(bytes));
            default -> bytes;
        };
    }

    private String cells(Board board, int row, String quote, String separator) {
        return board.row(row)
                .chars()
                .mapToObj(cell -> quote + symbols[cell == '.' ? 0 : 1] + quote)
                .collect(Collectors.joining(separator));
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
