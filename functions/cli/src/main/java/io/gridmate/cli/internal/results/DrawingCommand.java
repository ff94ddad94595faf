package io.gridmate.cli.internal.results;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.GameInput;
import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.engine.Board;
import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.render.Drawing;
import io.gridmate.render.Ink;
import io.gridmate.render.Picture;
import io.gridmate.render.Window;
import io.gridmate.tools.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code show} and {@code explain} share: choosing boards from a file, and drawing them as text or as a PNG. */
abstract class DrawingCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A board file, a result file, an s3:// object, or - for standard input.")
    private String argument;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PICTURE.png",
            description = "Draw in this picture instead of the terminal.")
    private Optional<Path> png = Optional.empty();

    @Option(
            names = "--index",
            paramLabel = "N",
            description = "Take only the file's board N, from 0. A picture is of board 0 unless this says otherwise.")
    private Optional<Long> index = Optional.empty();

    @Option(
            names = "--window",
            paramLabel = "ROW,COL,ROWS,COLS",
            description = "Draw only this part of a hunter board.")
    private Optional<String> windowText = Optional.empty();

    private Window window = Window.WHOLE;
    private long boards;
    private int status = ExitStatus.OK;

    abstract Options options();

    abstract Drawing drawingOf(Result.Hunter hunter, Window part);

    /** Prints what goes before the drawing. */
    abstract void introduce(String label, Drawing drawing) throws IOException;

    boolean drawsPicture() {
        return png.isPresent();
    }

    @Override
    public Integer call() throws IOException {
        windowText.ifPresent(text -> window = UsageException.ifWrong(() -> Window.parse(text)));
        png.ifPresent(path ->
                require(path.toString().matches("(?is).*\\.png"), path + ": the picture's name must end in .png"));
        require(index.orElse(0L) >= 0, "--index counts from 0");
        Options options = options();
        SourceFile file = PathArguments.oneFile(argument, terminal.in());
        String label = PathArguments.label(file);
        if (index.isPresent()) {
            draw(label + ", board " + index.get(), GameInput.at(file, index.get(), options));
            return status;
        }
        GameInput.forEach(file, options, (place, entry) -> {
            boards++;
            if (png.isEmpty() || place == 0) {
                draw(label + ", board " + place, entry.get());
            }
        });
        if (png.isPresent() && boards > 1) {
            terminal.complain(label + " holds " + boards + " boards; --index picks another than the first");
        }
        return status;
    }

    private void draw(String board, Result result) throws IOException {
        result.summary().warnings().forEach(warning -> terminal.complain(board + ": warning: " + warning.message()));
        if (result instanceof Result.Rejected rejected) {
            terminal.complain(board + ": " + Remarks.describe(rejected.problem()));
            status = ExitStatus.REFUSED;
        } else if (result instanceof Result.Coins coins) {
            windowText.ifPresent(text -> terminal.complain("--window does not apply to row and coins"));
            putOut(result, Drawing.of(coins.row()));
        } else if (result instanceof Result.Hunter hunter) {
            Board cells = hunter.strategy().board();
            if (!window.beginsOn(cells)) {
                throw new Refusal(board + ": the window begins off the board, which has " + cells.rows() + " rows and "
                        + cells.cols() + " columns");
            }
            putOut(result, drawingOf(hunter, window));
        }
    }

    private void putOut(Result result, Drawing drawing) throws IOException {
        introduce(Terminal.printable(result.origin().label()), drawing);
        if (png.isEmpty()) {
            Ink ink = terminal.isInteractive(Terminal.Stream.OUT) ? Ink.forTerminal() : Ink.PLAIN;
            terminal.println("\n" + drawing.text().apply(ink));
            return;
        }
        Picture picture = drawing.picture().get();
        try (Draft draft = Draft.of(png.get())) {
            picture.writePng(drawing.verdict(), drawing.figures(), draft.out());
            draft.commit();
        }
        if (picture.isOverview()) {
            terminal.complain("the picture is an overview; --window draws a part cell by cell");
        }
    }
}
