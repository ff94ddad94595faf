package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.Terminal;
import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.bulk.FileWork;
import io.gridmate.pipeline.internal.bulk.Input;
import io.gridmate.pipeline.internal.bulk.Layout;
import io.gridmate.pipeline.internal.bulk.StoreRun;
import io.gridmate.pipeline.internal.bulk.Totals;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.store.UnreachableFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Lists what a run would do with each file, without reading a board or writing anything. */
record DryRun(Terminal terminal, Optional<StoreRun> toStore) {
    int list(List<Input> inputs) throws IOException {
        Optional<FileWork> work =
                toStore.isPresent() ? Optional.of(toStore.get().work()) : Optional.empty();
        Totals totals = Totals.NONE;
        for (Input input : inputs) {
            Listing files = input.list();
            for (Optional<SourceFile> file = files.next(); file.isPresent(); file = files.next()) {
                totals = totals.plus(plan(file.get(), work));
            }
        }
        terminal.complain("would analyze " + Figures.count(totals.analyzed(), "file") + " and skip "
                + Figures.count(totals.unchanged()));
        return Closing.status(totals);
    }

    private Totals plan(SourceFile file, Optional<FileWork> work) throws IOException {
        boolean current;
        try {
            if (file instanceof UnreachableFile unreachable) {
                throw unreachable.cause();
            }
            current = work.isPresent() && work.get().currentStamp(file).isPresent();
        } catch (IOException fault) {
            terminal.complain(Closing.failure(file, fault));
            return new Totals(Counts.NONE, 0, 0, 1);
        }
        String result = toStore.map(run -> " -> " + run.output().locate(Layout.resultKey(file.key())))
                .orElse("");
        terminal.println((current ? "skip    " : "analyze ") + Terminal.printable(file.location() + result));
        return new Totals(Counts.NONE, current ? 0 : 1, current ? 1 : 0, 0);
    }
}
