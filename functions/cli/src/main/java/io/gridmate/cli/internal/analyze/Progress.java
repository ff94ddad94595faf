package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.terminal.RunReport;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.store.Input;
import java.io.IOException;
import java.util.List;

/** Reports a run's failures as they happen, and nothing else. */
class Progress implements RunListener, AutoCloseable {
    private final Terminal terminal;

    Progress(Terminal terminal) {
        this.terminal = terminal;
    }

    /** A live line if a person is watching standard error, and otherwise failures alone. */
    static Progress of(List<Input> inputs, Terminal terminal) {
        return terminal.isInteractive(Terminal.Stream.ERR)
                ? LiveProgress.start(inputs, terminal)
                : new Progress(terminal);
    }

    @Override
    public void failed(String location, IOException fault) {
        terminal.complain(RunReport.failure(location, fault));
    }

    @Override
    public void close() {}
}
