package io.gridmate.cli.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Results with stated partner tables, so that no test depends on the solver's choice. */
public final class Samples {
    private Samples() {}

    public static Result hunt(String name, String... partners) {
        return new Result.Hunter(origin(name), List.of(), Strategy.fromPartners(List.of(partners)));
    }

    public static Result coins(String name, String cells) {
        return new Result.Coins(origin(name), List.of(), new RowAndCoins(cells));
    }

    public static Result rejected(String name, String code, String cause) {
        return new Result.Rejected(origin(name), new Problem(code, "line 3: " + cause, OptionalLong.of(3)));
    }

    private static Origin origin(String name) {
        return new Origin("boards.txt", 0, Optional.of(name));
    }

    public static URI report(Path folder, Result... results) throws IOException {
        return reportOf(save(folder, List.of(results)));
    }

    /** Writes the page beside the result file. */
    public static URI reportOf(Path results) {
        Path page = results.resolveSibling("page.html");
        Run run = Run.gridmate("report", results, "-o", page);
        assertThat(run.status()).as(run.err()).isZero();
        return page.toUri();
    }

    static Path save(Path folder, List<Result> results) throws IOException {
        Path file = folder.resolve("boards.txt" + Result.FILE_SUFFIX);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            for (Result result : results) {
                RecordWriter.write(result, out);
            }
        }
        return file;
    }
}
