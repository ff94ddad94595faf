package io.gridmate.render;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Walls;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads the PNGs as a person does: it finds the board by its frame of traps, and knows colours by the manual's names. */
class PictureTest {
    private enum Hue {
        DARK,
        PALE,
        BLUE,
        AMBER,
        RED;

        static Hue of(int rgb) {
            float[] hsb = Color.RGBtoHSB((rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255, null);
            if (hsb[2] < 0.35 || hsb[1] < 0.15) {
                return hsb[2] < 0.35 ? DARK : PALE;
            }
            return hsb[0] < 0.2 ? AMBER : hsb[0] < 0.8 ? BLUE : RED;
        }
    }

    /** A picture whose board has so many rows and columns, and traps along its top and its left. */
    private record Seen(BufferedImage image, Rectangle board, int rows, int cols) {
        static Seen of(Drawing drawing, int rows, int cols) throws IOException {
            BufferedImage image = decode(drawing);
            for (int y = 0; y < image.getHeight(); y++) {
                for (int x = 0; x < image.getWidth(); x++) {
                    int width = darkRun(image, x, y, 1, 0);
                    if (width > 60) { // Longer than a stroke of any letter.
                        return new Seen(image, new Rectangle(x, y, width, darkRun(image, x, y, 0, 1)), rows, cols);
                    }
                }
            }
            throw new AssertionError("the picture has no frame of traps");
        }

        private static int darkRun(BufferedImage image, int x, int y, int right, int down) {
            int length = 0;
            while (Hue.of(image.getRGB(x + length * right, y + length * down)) == Hue.DARK) {
                length++;
            }
            return length;
        }

        /** Whole numbers are the middles of cells. */
        Hue at(double row, double col) {
            return Hue.of(image.getRGB(
                    board.x + (int) ((col + 0.5) * board.width / cols),
                    board.y + (int) ((row + 0.5) * board.height / rows)));
        }
    }

    private static BufferedImage decode(Drawing drawing) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        drawing.picture().get().writePng(drawing.verdict(), drawing.figures(), png);
        return ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
    }

    private static long pixels(BufferedImage image, Hue hue) {
        int[] all = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(all).filter(rgb -> Hue.of(rgb) == hue).count();
    }

    private static Drawing whole(Strategy strategy) {
        return Drawing.of(strategy, Window.WHOLE);
    }

    /** One that the first player wins, which has every kind of mark. */
    private static Board randomBoard(int seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> randomBoard(random))
                .filter(board -> Hunter.solve(board).playsFirst())
                .findFirst()
                .orElseThrow();
    }

    private static Board randomBoard(Random random) {
        return Board.of(IntStream.range(0, 8)
                .mapToObj(row -> IntStream.range(0, 9)
                        .mapToObj(col -> row == 0 || col == 0 || random.nextInt(4) == 0 ? "#" : ".")
                        .collect(Collectors.joining()))
                .toList());
    }

    private static List<Cell> cellsOf(Board board) {
        return Window.WHOLE.on(board).cells().toList();
    }

    /** A domino colours the line between its two cells. */
    private static Optional<Cell> partnerSeen(Seen seen, Board board, Cell cell) {
        return board.neighbours(cell).stream()
                .filter(near -> seen.at((cell.row() + near.row()) / 2.0, (cell.col() + near.col()) / 2.0) == Hue.BLUE)
                .reduce((one, other) -> {
                    throw new AssertionError(cell + " is joined to " + one + " and " + other);
                });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theStrategyCanBeReadFromItsPicture(int seed) throws IOException {
        Board board = randomBoard(seed);
        Strategy strategy = Hunter.solve(board);
        Seen seen = Seen.of(whole(strategy), board.rows(), board.cols());

        assertThat(cellsOf(board).stream().filter(cell -> seen.at(cell.row() + 0.35, cell.col()) == Hue.RED))
                .containsExactly(strategy.start().orElseThrow());
        for (Cell cell : cellsOf(board)) {
            Hue middle = seen.at(cell.row(), cell.col());
            if (!board.isFree(cell)) {
                assertThat(middle).as("%s", cell).isEqualTo(Hue.DARK);
            } else if (!strategy.start().equals(Optional.of(cell))) {
                assertThat(middle).as("%s", cell).isEqualTo(strategy.isWinningStart(cell) ? Hue.AMBER : Hue.BLUE);
                assertThat(partnerSeen(seen, board, cell)).isEqualTo(strategy.partner(cell));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theExplanationCanBeReadFromItsPicture(int seed) throws IOException {
        Board board = randomBoard(seed);
        Explanation why = Explanation.of(Hunter.solve(board));
        Seen seen = Seen.of(Drawing.of(why, Window.WHOLE, 1), board.rows(), board.cols());

        assertThat(cellsOf(board).stream().filter(cell -> seen.at(cell.row(), cell.col()) == Hue.RED))
                .containsExactlyElementsOf(why.cellsToTrap().toList());
        for (Cell cell : cellsOf(board).stream().filter(board::isFree).toList()) {
            Optional<Cell> forced = why.tilings().orElseThrow().forcedPartner(cell);
            assertThat(partnerSeen(seen, board, cell)).isEqualTo(forced);
            assertThat(seen.at(cell.row(), cell.col() + 0.25))
                    .as("%s", cell)
                    .isEqualTo(
                            switch (why.role(cell)) {
                                case MISSABLE -> Hue.AMBER;
                                case BOTTLENECK -> Hue.BLUE;
                                case COVERED, TRAP -> forced.isPresent() ? Hue.BLUE : Hue.PALE;
                            });
        }
    }

    @Test
    void aKnightsPartnersAreJoinedByALine() throws IOException {
        Seen seen = Seen.of(whole(Hunter.solve(Board.of("####", "#.##", "###.").withSteps(Steps.KNIGHT))), 3, 4);

        assertThat(List.of(seen.at(1, 1), seen.at(1.5, 2), seen.at(2, 3))).containsOnly(Hue.BLUE);
        assertThat(seen.at(1.35, 0.65)).isEqualTo(Hue.PALE);
    }

    @Test
    void aWallIsADarkLineAndTheTokenARing() throws IOException {
        Board board = Board.of("###", "#..", "#..").withWalls(Walls.of("...", ".|.", "..."));
        Seen seen = Seen.of(whole(Hunter.solve(board.withToken(new Cell(2, 2)))), 3, 3);

        assertThat(List.of(seen.at(1, 1.5), seen.at(2, 1.5))).containsExactly(Hue.DARK, Hue.PALE);
        assertThat(List.of(seen.at(2, 2), seen.at(2, 2.23), seen.at(2, 2.36)))
                .containsExactly(Hue.DARK, Hue.PALE, Hue.DARK);
    }

    @Test
    void aDominoCutByTheWindowKeepsItsVisibleHalf() throws IOException {
        Strategy strategy = Strategy.fromPartners(List.of("><###", "#####", "###><", "##v##", "##^##"));
        Seen seen = Seen.of(Drawing.of(strategy, new Window(1, 1, 3, 3)), 3, 3);

        assertThat(List.of(seen.at(1, 2.48), seen.at(2.48, 1))).containsOnly(Hue.BLUE);
        assertThat(List.of(seen.at(1, 2.6), seen.at(2.6, 1))).containsOnly(Hue.PALE);
    }

    @ParameterizedTest
    @CsvSource({"1, 999", "999, 1", "3, 333"})
    void aThinStripIsFoldedWithNoCellLost(int rows, int cols) throws IOException {
        BufferedImage traps = decode(whole(Strategy.fromPartners(Collections.nCopies(rows, "#".repeat(cols)))));
        List<String> table = new ArrayList<>(Collections.nCopies(rows, "#".repeat(cols)));
        table.set(rows - 1, "#".repeat(cols - 1) + ".");
        BufferedImage lastIsFree = decode(whole(Strategy.fromPartners(table)));

        assertThat((double) traps.getWidth() / traps.getHeight()).isBetween(0.3, 3.0);
        assertThat(trapPixels(traps) - trapPixels(lastIsFree)).isPositive();
        assertThat((double) trapPixels(traps) / (trapPixels(traps) - trapPixels(lastIsFree)))
                .as("the traps' area, in cells")
                .isBetween(999.0, 1003.0); // The key has one more.
    }

    /** The pixels in the traps' colour, which is the commonest dark one. */
    private static long trapPixels(BufferedImage image) {
        int[] all = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Collections.max(Arrays.stream(all)
                .filter(rgb -> Hue.of(rgb) == Hue.DARK)
                .boxed()
                .collect(Collectors.groupingBy(rgb -> rgb, Collectors.counting()))
                .values());
    }

    @ParameterizedTest
    @CsvSource({"600, 600", "1, 300001", "300001, 1"})
    void aLargeBoardBecomesAnOverviewThatRingsItsOneFreeCell(int rows, int cols) throws IOException {
        List<String> table = new ArrayList<>(Collections.nCopies(rows, "#".repeat(cols)));
        table.set(rows / 2, "#".repeat(cols / 2) + "." + "#".repeat(cols - cols / 2 - 1));
        Drawing drawing = whole(Strategy.fromPartners(table));
        Seen seen = Seen.of(drawing, 1, 1);
        Rectangle map = seen.board();

        assertThat(drawing.picture().get().isOverview()).isTrue();
        assertThat(List.of(map.width, map.height)).allMatch(side -> side >= 96 && side <= 2048);
        assertThat(pixels(
                        seen.image().getSubimage((int) map.getCenterX() - 20, (int) map.getCenterY() - 20, 40, 40),
                        Hue.RED))
                .isGreaterThan(100);
    }

    @Test
    void anOverviewTellsTrapsFromDominoesAndFromWinningStarts() throws IOException {
        List<String> table = new ArrayList<>(Collections.nCopies(200, "#".repeat(601)));
        table.addAll(Collections.nCopies(399, "#".repeat(200) + "><".repeat(100) + "#" + "><".repeat(100)));
        table.add("#".repeat(401) + "." + "#".repeat(199));
        Seen seen = Seen.of(whole(Strategy.fromPartners(table)), 3, 3);

        assertThat(List.of(seen.at(0, 2), seen.at(2, 0), seen.at(1, 1), seen.at(1, 2)))
                .containsExactly(Hue.DARK, Hue.DARK, Hue.BLUE, Hue.AMBER);
    }

    @Test
    void onlyAlicesRowsHaveCoins() throws IOException {
        assertThat(pixels(decode(Drawing.of(new RowAndCoins("B".repeat(999) + "A"))), Hue.AMBER))
                .isGreaterThan(100_000);
        assertThat(pixels(decode(Drawing.of(new RowAndCoins("BAAB"))), Hue.AMBER))
                .isZero();
    }

    @Test
    void drawingTouchesNoFont() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java, "-verbose:class", "-cp", System.getProperty("java.class.path"), EveryFigure.class.getName());
        Process process = builder.redirectErrorStream(true).start();
        List<String> loaded = process.inputReader().lines().toList();
        assertThat(process.waitFor()).isZero();
        assertThat(loaded)
                .anyMatch(line -> line.contains("PNGImageWriter"))
                .noneMatch(line -> line.contains("FontManager"));
    }

    /** Runs in a JVM of its own, where nothing else can have loaded a class. */
    static final class EveryFigure {
        public static void main(String[] args) throws IOException {
            Strategy strip = Strategy.fromPartners(List.of("." + "#".repeat(300_000)));
            decode(whole(Hunter.solve(randomBoard(1))));
            decode(Drawing.of(Explanation.of(strip), Window.WHOLE, 1));
            decode(Drawing.of(new RowAndCoins("AB")));
        }
    }
}
