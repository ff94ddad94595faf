package io.gridmate.cli.internal.generate;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.cli.internal.analyze.Figures;
import io.gridmate.cli.internal.analyze.RunReport;
import io.gridmate.cli.internal.files.BoardOutput;
import io.gridmate.cli.internal.files.FileSeries;
import io.gridmate.cli.internal.files.PathArguments;
import io.gridmate.engine.Board;
import io.gridmate.formats.Options;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code generate} command. */
@Command(
        name = "generate",
        sortOptions = false,
        description = "Makes seeded boards. The same options always give the same bytes.")
public final class GenerateCommand implements Callable<Integer> {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:[xX\u00d7](\\d{1,9}))?");
    private static final Pattern SHARE = Pattern.compile("(\\d*\\.?\\d+)(%?)");

    enum Format {
        TEXT,
        JSONL
    }

    /** One board of a run, less its seed. */
    private record Recipe(Family family, int rows, int cols, double trapShare) {
        String label() {
            return family.label() + "-" + rows + "x" + cols;
        }
    }

    private final Terminal terminal;

    @Spec
    private CommandSpec command;

    @Option(
            names = "--family",
            paramLabel = "NAME",
            description = "random (the default), empty, far-apart, far-apart-up, far-apart-right, far-apart-left,"
                    + " serpentine, spiral, comb, aztec-diamond or maze.")
    private String family = "random";

    @Option(names = "--size", paramLabel = "ROWSxCOLS", description = "Or one number for a square (default: 100x100).")
    private String size = "100";

    @Option(
            names = "--traps",
            paramLabel = "SHARE",
            description = "Each cell's chance of being a trap, as 0.2 or 20%% (default: 10%% for random, otherwise 0).")
    private @Nullable String traps;

    @Option(names = "--count", paramLabel = "N", description = "How many boards (default: 1).")
    private long count = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text or jsonl (default: jsonl if OUT ends in .jsonl, otherwise text).")
    private @Nullable Format format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A file or s3:// object; with --per-file, a folder or prefix (default: standard output).")
    private @Nullable String output;

    @Option(names = "--per-file", paramLabel = "N", description = "Write numbered files of N boards each into OUT.")
    private @Nullable Long perFile;

    public GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Format form =
                format != null ? format : output != null && output.endsWith(".jsonl") ? Format.JSONL : Format.TEXT;
        Recipe recipe;
        BoardOutput boards;
        try {
            require(count >= 1, "--count is at least 1, not " + count);
            recipe = recipe();
            boards = open(recipe, form);
        } catch (IllegalArgumentException wrong) {
            throw new ParameterException(command.commandLine(), String.valueOf(wrong.getMessage()), wrong);
        }
        try (boards) {
            write(recipe, form, boards);
            return ExitStatus.OK;
        } catch (UncheckedIOException fault) {
            return RunReport.afterFailedOutput(fault, terminal);
        }
    }

    /** A board's seed depends on its place alone, so a longer run starts with the boards of a shorter one. */
    private void write(Recipe recipe, Format form, BoardOutput boards) throws IOException {
        SplittableRandom seeds = new SplittableRandom(seed);
        for (long index = 0; index < count; index++) {
            Board board = recipe.family().board(recipe.rows(), recipe.cols(), recipe.trapShare(), seeds.nextLong());
            if (form == Format.TEXT) {
                BoardWriter.text(board, boards.next());
            } else {
                BoardWriter.packLine(recipe.label() + "-" + seed + "-" + index, Optional.empty(), board, boards.next());
            }
        }
        boards.finish();
    }

    private Recipe recipe() {
        Matcher sides = SIZE.matcher(size);
        require(sides.matches(), "--size is ROWSxCOLS or one number, not '" + size + "'");
        int rows = Integer.parseInt(sides.group(1));
        int cols = sides.group(2) == null ? rows : Integer.parseInt(sides.group(2));
        long cells = (long) rows * cols;
        require(
                cells >= 1 && cells <= Board.MAX_CELLS,
                "a board has 1 to " + Figures.count(Board.MAX_CELLS) + " cells, not " + Figures.count(cells));
        Family named = Family.named(family);
        return new Recipe(named, rows, cols, traps == null ? named.usualTrapShare() : share(traps));
    }

    private static double share(String text) {
        Matcher number = SHARE.matcher(text);
        double share = number.matches() ? Double.parseDouble(number.group(1)) / (text.endsWith("%") ? 100 : 1) : -1;
        require(share >= 0 && share <= 1, "--traps is from 0 to 1, or from 0% to 100%, not '" + text + "'");
        return share;
    }

    private BoardOutput open(Recipe recipe, Format form) throws IOException {
        if (output == null) {
            require(perFile == null, "--per-file needs a folder: add -o OUT");
            return BoardOutput.onto(terminal.out());
        }
        PathArguments places = new PathArguments(Options.defaults(), terminal.in());
        if (perFile == null) {
            return places.file(output);
        }
        require(perFile >= 1, "--per-file is at least 1, not " + perFile);
        return FileSeries.numbered(
                places.shelf(output),
                recipe.label() + "-" + seed,
                Math.max(6, Long.toString((count - 1) / perFile).length()),
                form == Format.TEXT ? ".txt" : ".jsonl",
                new FileSeries.Capacity(perFile, Long.MAX_VALUE));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
