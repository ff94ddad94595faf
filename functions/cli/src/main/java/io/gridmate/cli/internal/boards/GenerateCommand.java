package io.gridmate.cli.internal.boards;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.engine.Board;
import io.gridmate.engine.Player;
import io.gridmate.formats.BoardWriter;
import io.gridmate.formats.Options;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Reading;
import io.gridmate.pipeline.run.BoardOutput;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.tools.generate.BoardRecipe;
import io.gridmate.tools.generate.Family;
import io.gridmate.tools.generate.Sweep;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code generate} command. */
@Command(
        name = "generate",
        sortOptions = false,
        description = "Makes seeded boards. The same options always give the same bytes.")
public final class GenerateCommand extends Subcommand {
    enum Format {
        TEXT,
        JSONL
    }

    @Option(
            names = "--family",
            paramLabel = "NAME",
            description = "random (the default), empty, far-apart, far-apart-up, far-apart-right, far-apart-left,"
                    + " serpentine, spiral, comb, aztec-diamond, maze, anti-greedy or few-starts.")
    private String family = "random";

    @Option(
            names = "--size",
            paramLabel = "ROWSxCOLS",
            description = "Or one number for a square (default: 100x100). A list such as 4,6x9 or a range FROM:TO:STEP"
                    + " makes --count boards of each size.")
    private String size = "100";

    @Option(
            names = "--traps",
            paramLabel = "SHARE",
            description = "Each cell's chance of being a trap, as 0.2 or 20%% (default: 10%% for random, 25%% for"
                    + " anti-greedy and few-starts, otherwise 0). It takes lists and ranges too.")
    private @Nullable String traps;

    @Option(names = "--traps-even", paramLabel = "SHARE", description = "Likewise, only where row + column is even.")
    private @Nullable String evenTraps;

    @Option(names = "--traps-odd", paramLabel = "SHARE", description = "Likewise, only where row + column is odd.")
    private @Nullable String oddTraps;

    @Option(names = "--winner", paramLabel = "WHO", description = "first or second: who wins every board.")
    private @Nullable Player winner;

    @Option(names = "--walls", description = "Give a maze thin walls between its cells.")
    private boolean walls;

    @Option(names = "--count", paramLabel = "N", description = "How many boards (default: 1).")
    private long count = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text or jsonl (default: as OUT ends in .txt or .jsonl; otherwise text, or jsonl for a sweep).")
    private @Nullable Format format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A file or s3:// object; with --per-file, a folder or prefix (default: standard output).")
    private @Nullable String output;

    @Option(names = "--per-file", paramLabel = "N", description = "Write numbered files of N boards each into OUT.")
    private @Nullable Long perFile;

    @Override
    public Integer call() throws IOException {
        require(count >= 1, "--count is at least 1, not " + count);
        Family named = Family.named(family);
        Sweep sweep = new Sweep(size, traps, evenTraps, oddTraps);
        List<Sweep.Setting> settings = sweep.settings(named.usualTrapShare());
        List<BoardRecipe> recipes = settings.stream()
                .map(setting -> new BoardRecipe(
                        named, setting.rows(), setting.cols(), walls, Optional.ofNullable(winner), setting.shares()))
                .toList();
        require(count <= Long.MAX_VALUE / recipes.size(), "--count is too large");
        Format form = format != null ? format : usualFormat(sweep);
        try (BoardOutput boards = open(recipes.get(0).label(), count * recipes.size(), form)) {
            for (int i = 0; i < recipes.size(); i++) {
                String stem = recipes.get(i).label() + settings.get(i).suffix();
                String tags = "{" + settings.get(i).tags() + "}";
                write(recipes.get(i), stem, sweep.isTagged() ? Optional.of(tags) : Optional.empty(), form, boards);
            }
            boards.finish();
            return ExitStatus.OK;
        }
    }

    /** Only JSON Lines can hold a sweep's names and tags. */
    private Format usualFormat(Sweep sweep) {
        String name = output == null ? "" : output;
        return name.endsWith(".jsonl") || (sweep.isTagged() && !name.endsWith(".txt")) ? Format.JSONL : Format.TEXT;
    }

    /** A board's seed depends on its place alone, so a longer run starts with the boards of a shorter one. */
    private void write(BoardRecipe recipe, String stem, Optional<String> tags, Format form, BoardOutput boards)
            throws IOException {
        SplittableRandom seeds = new SplittableRandom(seed);
        for (long index = 0; index < count; index++) {
            Board board = recipe.board(seeds.nextLong());
            if (form == Format.JSONL) {
                Origin origin = new Origin(stem, index, Optional.empty(), tags);
                Reading.Hunter hunter = new Reading.Hunter(origin, List.of(), board);
                BoardWriter.packLine(stem + "-" + seed + "-" + index, Optional.empty(), hunter, boards.next());
            } else if (walls) {
                BoardWriter.wallArt(board, boards.next());
            } else {
                BoardWriter.text(board, boards.next());
            }
        }
    }

    private BoardOutput open(String label, long total, Format form) throws IOException {
        if (output == null) {
            require(perFile == null, "--per-file needs a folder: add -o OUT");
            return BoardOutput.onto(terminal.out());
        }
        PathArguments places = new PathArguments(Options.defaults(), terminal.in());
        if (perFile == null) {
            return places.file(output, Draft.IfPresent.REPLACE);
        }
        require(perFile >= 1, "--per-file is at least 1, not " + perFile);
        return BoardOutput.numbered(
                places.folder(output),
                label + "-" + seed,
                Math.max(6, Long.toString((total - 1) / perFile).length()),
                form == Format.TEXT ? ".txt" : ".jsonl",
                new BoardOutput.Capacity(perFile, Long.MAX_VALUE));
    }
}
