package io.gridmate.cli.internal.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.cli.internal.Terminal;
import io.gridmate.formats.internal.record.Origin;
import io.gridmate.formats.internal.record.Outline;
import io.gridmate.formats.internal.record.Problem;
import io.gridmate.formats.internal.record.Result;
import io.gridmate.formats.internal.record.Warning;
import io.gridmate.pipeline.internal.analysis.Printer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** One readable line per board, for a terminal. */
final class Verdicts implements Printer {
    @Override
    public void print(Result result, OutputStream out) throws IOException {
        Outline outline = Outline.of(result);
        StringBuilder text = new StringBuilder(Terminal.printable(label(outline.origin()) + ": " + verdict(outline)));
        for (Warning warning : warnings(outline)) {
            text.append("\n  warning: ").append(Terminal.printable(warning.message()));
        }
        out.write(text.append('\n').toString().getBytes(UTF_8));
    }

    private static String label(Origin origin) {
        return origin.source() + " #" + origin.index()
                + origin.name().map(name -> " (" + name + ")").orElse("");
    }

    private static String verdict(Outline outline) {
        if (outline instanceof Outline.Hunt hunt) {
            String board = hunt.rows() + "x" + hunt.cols() + ", " + Figures.count(hunt.freeCells(), "free cell");
            return hunt.start()
                    .map(start -> "play first, start at " + start + "; " + board + ", "
                            + Figures.count(hunt.winningStartCount(), "winning start"))
                    .orElse("play second; " + board);
        }
        if (outline instanceof Outline.Coins coins) {
            return coins.opening()
                    .map(span -> "Alice wins: play first, cover cells " + span.from() + " to " + span.to())
                    .orElse("Bob wins: play second");
        }
        Problem problem = ((Outline.Rejected) outline).problem();
        return "rejected (" + problem.code() + "): " + problem.message();
    }

    private static List<Warning> warnings(Outline outline) {
        if (outline instanceof Outline.Hunt hunt) {
            return hunt.warnings();
        }
        return outline instanceof Outline.Coins coins ? coins.warnings() : List.of();
    }
}
