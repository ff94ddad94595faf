package io.gridmate.cli.internal.show;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.OptionFlags;
import io.gridmate.cli.internal.Refusal;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.cli.internal.UsageException;
import io.gridmate.cli.internal.files.GameFile;
import io.gridmate.cli.internal.files.PathArguments;
import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.FileDraft;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.render.internal.picture.Caption;
import io.gridmate.render.internal.picture.CoinsText;
import io.gridmate.render.internal.picture.Ink;
import io.gridmate.render.internal.picture.Picture;
import io.gridmate.render.internal.picture.StrategyText;
import io.gridmate.render.internal.picture.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code show} command. */
@Command(name = "show", description = "Draws a board's or a result's strategy, in the terminal or as a PNG.")
public final class ShowCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            description = "A board file, a result file, an s3:// object, or - for standard input.")
    private String argument;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PICTURE.png",
            description = "Write a picture instead.")
    private Optional<Path> png = Optional.empty();

    @Option(
            names = "--index",
            paramLabel = "N",
            description = "Draw only the file's board N, from 0. A picture is of board 0 unless this says otherwise.")
    private Optional<Long> index = Optional.empty();

    @Option(
            names = "--window",
            paramLabel = "ROW,COL,ROWS,COLS",
            converter = WindowConverter.class,
            description = "Draw only this part of a hunter board.")
    private Optional<Window> window = Optional.empty();

    @Mixin
    private OptionFlags.ForReading reading;

    private final Terminal terminal;
    private String label = "";
    private long boards;
    private int status = ExitStatus.OK;

    public ShowCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (png.isPresent() && !png.get().toString().matches("(?is).*\\.png")) {
            throw new UsageException(png.get() + ": the picture's name must end in .png");
        }
        if (index.orElse(0L) < 0) {
            throw new UsageException("--index counts from 0");
        }
        SourceFile file = PathArguments.oneFile(argument, terminal.in());
        label = PathArguments.label(file);
        if (index.isPresent()) {
            draw(index.get(), GameFile.at(file, index.get(), reading.toOptions()));
            return status;
        }
        GameFile.forEach(file, reading.toOptions(), this::consider);
        if (png.isPresent() && boards > 1) {
            terminal.complain(label + " holds " + boards + " boards; --index picks another than the first");
        }
        return status;
    }

    private void consider(long place, GameFile.Entry entry) throws IOException {
        boards++;
        if (png.isEmpty() || place == 0) {
            draw(place, entry.result());
        }
    }

    private void draw(long place, Result result) throws IOException {
        String board = label + ", board " + place;
        result.summary().warnings().forEach(warning -> terminal.complain(board + ": warning: " + warning.message()));
        int outcome = result.match(
                hunter -> show(
                        hunter.origin(),
                        hunter.strategy(),
                        windowOn(board, hunter.strategy().board())),
                coins -> show(coins.origin(), coins.row()),
                rejected -> {
                    terminal.complain(board + ": " + rejected.problem().message());
                    return ExitStatus.REFUSED;
                });
        status = Math.max(status, outcome);
    }

    private Window windowOn(String name, Board board) {
        return window.orElse(Window.of(board))
                .clippedTo(board)
                .orElseThrow(() -> new Refusal(name + ": the window begins off the board, which has " + board.rows()
                        + " rows and " + board.cols() + " columns"));
    }

    private int show(Origin origin, Strategy strategy, Window part) throws IOException {
        if (png.isEmpty()) {
            print(origin, Caption.of(strategy), new StrategyText(strategy, ink()).draw(part));
            return ExitStatus.OK;
        }
        Picture picture = Picture.of(strategy, part);
        save(picture, png.get());
        if (picture.isOverview()) {
            terminal.complain("the picture is an overview; --window draws a part domino by domino");
        }
        return ExitStatus.OK;
    }

    private int show(Origin origin, RowAndCoins row) throws IOException {
        if (window.isPresent()) {
            terminal.complain("--window does not apply to row and coins");
        }
        if (png.isPresent()) {
            save(Picture.of(row), png.get());
        } else {
            print(
                    origin,
                    Caption.of(row),
                    CoinsText.draw(row, row.opening().stream().toList(), ink()));
        }
        return ExitStatus.OK;
    }

    private Ink ink() {
        return terminal.isInteractive(Terminal.Stream.OUT) ? Ink.forTerminal() : Ink.PLAIN;
    }

    private void print(Origin origin, Caption caption, String drawing) throws IOException {

        terminal.println(Terminal.printable(origin.label()) + ": " + caption.verdict());
        terminal.println(caption.figures() + "\n\n" + drawing);
    }

    private static void save(Picture picture, Path target) throws IOException {
        try (Draft draft = FileDraft.of(target)) {
            picture.writePng(draft.out());
            draft.commit();
        }
    }
}
