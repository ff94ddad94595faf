package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.terminal.Figures;
import io.gridmate.cli.internal.terminal.RunReport;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.Counts;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.run.StoreRun;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOBiFunction;

/** Lists what a run would do with each file, without reading a board or writing anything. */
record DryRun(Terminal terminal, Optional<StoreRun> toStore) {
    int list(List<Input> inputs) throws IOException {
        IOBiFunction<Input, SourceFile, Boolean> isCurrent =
                toStore.isPresent() ? toStore.get().preview(inputs) : (input, file) -> false;
        Totals totals = Totals.NONE;
        for (Input input : inputs) {
            for (SourceFile file : input.list()) {
                totals = totals.plus(plan(input, file, isCurrent));
            }
        }
        terminal.complain("would analyze " + Figures.count(totals.analyzed(), "file") + " and skip "
                + Figures.count(totals.unchanged()));
        return RunReport.status(totals);
    }

    private Totals plan(Input input, SourceFile file, IOBiFunction<Input, SourceFile, Boolean> isCurrent)
            throws IOException {
        boolean current;
        try {
            if (file.size() == 0) {
                file.open().close(); // A name that cannot be looked into has no size, and opening it says why.
            }
            current = isCurrent.apply(input, file);
        } catch (IOException fault) {
            terminal.complain(RunReport.failure(file.location(), fault));
            return Totals.ONE_FAILED;
        }
        String result = toStore.map(run -> " -> " + run.locateResult(file)).orElse("");
        terminal.println((current ? "skip    " : "analyze ") + Terminal.printable(file.location() + result));
        return current ? Totals.oneUnchanged(Counts.NONE) : Totals.oneAnalyzed(Counts.NONE);
    }
}
