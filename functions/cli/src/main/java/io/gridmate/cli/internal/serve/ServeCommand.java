package io.gridmate.cli.internal.serve;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.OnCtrlC;
import io.gridmate.cli.internal.terminal.Subcommand;
import java.io.IOException;
import java.net.BindException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code serve} command. */
@Command(name = "serve", description = "Serves the analysis board and the HTTP API to this computer only.")
public final class ServeCommand extends Subcommand {
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on, or 0 for any free one (default: ${DEFAULT-VALUE}).")
    private int port = 8080;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long a request may take to arrive, to wait for a solver, and to be solved"
                    + " (default: ${DEFAULT-VALUE} each).")
    private int seconds = 30;

    @Override
    @SuppressWarnings("try") // OnCtrlC only has to be open.
    public Integer call() throws IOException {
        require(port >= 0 && port <= 65_535, "--port is from 0 to 65535, not " + port);
        require(seconds >= 1, "--timeout must be 1 or more");
        Duration time = Duration.ofSeconds(seconds);
        LocalServer.limitConnectionsOfThisJvm(time);
        try (LocalServer server = new LocalServer(port, time, terminal.err());
                OnCtrlC stop = new OnCtrlC(server::close)) {
            terminal.println(server.url().toString());
            terminal.err().println("Open that address in a browser. Press Ctrl-C to stop.");
            new CountDownLatch(1).await();
        } catch (BindException taken) {
            throw new IOException(
                    "cannot listen on port " + port + " (" + taken.getMessage() + "): choose another with --port",
                    taken);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return ExitStatus.OK;
    }
}
