package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.Terminal;
import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.output.OutputLayout;
import io.gridmate.pipeline.internal.output.ResultStore;
import io.gridmate.pipeline.internal.output.StoreRun;
import io.gridmate.pipeline.internal.run.Totals;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Lists what a run would do with each file, without reading a board or writing anything. */
record DryRun(Terminal terminal, Optional<StoreRun> toStore) {
    int list(List<Input> inputs) throws IOException {
        Optional<ResultStore> work = toStore.isPresent()
                ? Optional.of(toStore.get().results(toStore.get().provenance(inputs)))
                : Optional.empty();
        Totals totals = Totals.NONE;
        for (Input input : inputs) {
            for (SourceFile file : input.list()) {
                totals = totals.plus(plan(input, file, work));
            }
        }
        terminal.complain("would analyze " + Figures.count(totals.analyzed(), "file") + " and skip "
                + Figures.count(totals.unchanged()));
        return RunReport.status(totals);
    }

    private Totals plan(Input input, SourceFile file, Optional<ResultStore> work) throws IOException {
        boolean current;
        try {
            if (file.size() == 0) {
                file.open().close(); // A name that cannot be looked into has no size, and opening it says why.
            }
            current = work.isPresent() && work.get().isCurrent(input, file);
        } catch (IOException fault) {
            terminal.complain(RunReport.failure(file, fault));
            return Totals.ONE_FAILED;
        }
        String result = toStore.map(run -> " -> " + run.output().locate(OutputLayout.resultKey(file.key())))
                .orElse("");
        terminal.println((current ? "skip    " : "analyze ") + Terminal.printable(file.location() + result));
        return new Totals(Counts.NONE, current ? 0 : 1, current ? 1 : 0, 0);
    }
}
