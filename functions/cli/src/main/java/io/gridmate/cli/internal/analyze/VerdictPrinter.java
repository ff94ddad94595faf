package io.gridmate.cli.internal.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.cli.internal.terminal.Figures;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.Result;
import io.gridmate.formats.Summary;
import io.gridmate.formats.Warning;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.ResultPrinter;
import java.io.IOException;
import java.io.OutputStream;

/** One readable line per board, for a terminal. */
final class VerdictPrinter implements ResultPrinter {
    @Override
    public void print(Result result, OutputStream out) throws IOException {
        Summary summary = result.summary();
        String verdict = summary.match(VerdictPrinter::hunter, VerdictPrinter::coins, VerdictPrinter::rejection);
        StringBuilder text =
                new StringBuilder(Terminal.printable(summary.origin().label() + ": " + verdict));
        for (Warning warning : summary.warnings()) {
            text.append("\n  warning: ").append(Terminal.printable(warning.message()));
        }
        out.write(text.append('\n').toString().getBytes(UTF_8));
    }

    private static String hunter(Summary.Hunter hunter) {
        String board = hunter.rows() + "x" + hunter.cols() + ", " + Figures.count(hunter.freeCells(), "free cell");
        return hunter.start()
                .map(start -> "play first, start at " + start + "; " + board + ", "
                        + Figures.count(hunter.winningStartCount(), "winning start"))
                .orElse("play second; " + board);
    }

    private static String coins(Summary.Coins coins) {
        return coins.opening()
                .map(span -> "Alice wins: play first, cover cells " + span.from() + " to " + span.to())
                .orElse("Bob wins: play second");
    }

    private static String rejection(Summary.Rejected rejected) {
        return "rejected (" + rejected.problem().code() + "): " + Remarks.describe(rejected.problem());
    }
}
