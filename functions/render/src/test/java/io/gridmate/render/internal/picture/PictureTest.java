package io.gridmate.render.internal.picture;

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
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureTest {
    private static final Strategy SMALL = Strategy.fromPartners(List.of("><v#", "><^#", "><.#"));

    private static BufferedImage decode(Picture picture) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        picture.writePng(png);
        return ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
    }

    private static BufferedImage paint(Figure figure) {
        BufferedImage image = new BufferedImage(figure.width(), figure.height(), BufferedImage.TYPE_INT_RGB);
        figure.paint(image.createGraphics());
        return image;
    }

    private static long pixels(BufferedImage image, Color color) {
        int[] all = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(all).filter(rgb -> rgb == color.getRGB()).count();
    }

    /** The colour at a place given in cells, which are 48 pixels on a small board. */
    private static Color at(Window window, double row, double col) {
        return at(new StrategyOverlay(SMALL), window, row, col);
    }

    private static Color at(Overlay overlay, Window window, double row, double col) {
        BufferedImage image = paint(new CellFigure(overlay, window));
        return new Color(image.getRGB(Axes.beside(window) + (int) (48 * col), Axes.ABOVE + (int) (48 * row)));
    }

    @Test
    void eachPieceLiesOnItsCell() {
        Window all = Window.of(SMALL.board());
        assertThat(at(all, 0.5, 0.5)).isEqualTo(Palette.WINNING);
        assertThat(at(all, 0.5, 1.0)).isEqualTo(Palette.ACROSS);
        assertThat(at(all, 0.5, 1.5)).isEqualTo(Palette.ACROSS);
        assertThat(at(all, 0.5, 2.0)).isEqualTo(Palette.FLOOR);
        assertThat(at(all, 1.0, 2.5)).isEqualTo(Palette.DOWN);
        assertThat(at(all, 1.5, 3.5)).isEqualTo(Palette.TRAP);
        assertThat(at(all, 2.85, 2.5)).isEqualTo(Palette.START);
    }

    @Test
    void aKnightsPartnersAreJoinedByALine() {
        Overlay knight = new StrategyOverlay(Hunter.solve(Board.of(".##", "##.").withSteps(Steps.KNIGHT)));

        assertThat(at(knight, Window.of(knight.board()), 1.0, 1.5)).isEqualTo(Palette.LINE);
    }

    @Test
    void wallsAndTheTokenAreDrawn() {
        Board board = Board.of("..", "..").withWalls(Walls.of("|.", "..")).withToken(new Cell(1, 1));
        Overlay maze = new StrategyOverlay(Hunter.solve(board));

        assertThat(at(maze, Window.of(board), 0.5, 1.0)).isEqualTo(Palette.INK);
        assertThat(at(maze, Window.of(board), 1.5, 1.73)).isEqualTo(Color.WHITE);
    }

    @Test
    void anExplanationMarksEachCellsRoleAndTheForcedDominoes() {
        Overlay overlay = new ExplanationOverlay(Explanation.of(Hunter.solve(Board.of("...#.."))));
        Window all = Window.of(overlay.board());

        assertThat(List.of(at(overlay, all, 0.5, 0.5), at(overlay, all, 0.5, 2.5)))
                .containsExactlyInAnyOrder(Palette.WINNING, Palette.START);
        assertThat(at(overlay, all, 0.5, 1.5)).isEqualTo(Palette.BOTTLENECK);
        assertThat(at(overlay, all, 0.5, 5.0)).isEqualTo(Palette.ACROSS);
    }

    @Test
    void aDominoCutByTheWindowKeepsItsVisibleHalf() {
        Window corner = new Window(1, 1, 2, 2);
        assertThat(at(corner, 1.5, 0.02)).isEqualTo(Palette.ACROSS);
        assertThat(at(corner, 0.02, 1.5)).isEqualTo(Palette.DOWN);
    }

    @ParameterizedTest
    @CsvSource({"1, 999", "999, 1", "3, 333"})
    void aThinStripIsFoldedWithNoCellLost(int rows, int cols) {
        Strategy traps = Strategy.fromPartners(Collections.nCopies(rows, "#".repeat(cols)));
        Window window = Window.of(traps.board());
        BufferedImage image = paint(new CellFigure(new StrategyOverlay(traps), window));
        Panels folding = Panels.of(window);
        int cell = 1400 / Math.max(folding.panelRows(), folding.panelCols());
        assertThat((double) image.getWidth() / image.getHeight()).isBetween(0.3, 3.0);
        assertThat(pixels(image, Palette.TRAP)).isEqualTo((long) rows * cols * cell * cell);
    }

    @ParameterizedTest
    @CsvSource({"600, 600", "1, 300001", "300001, 1"})
    void aLargeBoardBecomesAnOverviewThatShowsItsOneFreeCell(int rows, int cols) {
        List<String> table = new ArrayList<>(Collections.nCopies(rows, "#".repeat(cols)));
        table.set(rows / 2, "#".repeat(cols / 2) + "." + "#".repeat(cols - cols / 2 - 1));
        Strategy strategy = Strategy.fromPartners(table);
        Window window = Window.of(strategy.board());
        assertThat(Picture.of(strategy, window).isOverview()).isTrue();
        BufferedImage image = paint(new OverviewFigure(new StrategyOverlay(strategy), window));
        assertThat(Math.min(image.getWidth(), image.getHeight())).isGreaterThan(96);
        assertThat(Math.max(image.getWidth(), image.getHeight())).isLessThan(2200);
        assertThat(pixels(image, Palette.START)).isGreaterThan(100);
    }

    @Test
    void anOverviewCountsEachBlocksTrapsAndWinningStarts() {
        Strategy strategy = Strategy.fromPartners(List.of("###.><##><><><##"));
        BlockCounts blocks = new BlockCounts(new StrategyOverlay(strategy), Window.of(strategy.board()), 1, 4);
        assertThat(blocks.trapShare(0, 0)).isEqualTo(0.75);
        assertThat(blocks.trapShare(0, 2)).isZero();
        assertThat(blocks.isNearHighlight(0, 1)).isTrue();
        assertThat(blocks.isNearHighlight(0, 2)).isFalse();
    }

    @Test
    void onlyAlicesRowsHaveCoins() throws IOException {
        assertThat(pixels(paint(new CoinsFigure(new RowAndCoins("B".repeat(999) + "A"))), Palette.WINNING))
                .isPositive();
        assertThat(pixels(decode(Picture.of(new RowAndCoins("BAAB"))), Palette.WINNING))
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
            decode(Picture.of(SMALL, Window.of(SMALL.board())));
            decode(Picture.of(strip, Window.of(strip.board())));
            decode(Picture.of(new RowAndCoins("AB")));
        }
    }
}
