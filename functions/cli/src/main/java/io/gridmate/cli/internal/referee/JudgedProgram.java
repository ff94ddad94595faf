package io.gridmate.cli.internal.referee;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.gridmate.cli.internal.play.DialogueMove;
import io.gridmate.cli.internal.play.LineInput;
import io.gridmate.cli.internal.play.LiveGame;
import io.gridmate.cli.internal.referee.ProgramFault.Kind;
import io.gridmate.pipeline.internal.analysis.Threads;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeoutException;

/** One run of the program being judged. Each pipe has its own thread, so nothing it does can hold the referee up. */
final class JudgedProgram implements AutoCloseable {
    private static final long ERROR_DRAIN_MILLIS = 1000;

    private final Process process;
    private final Duration timeLimit;
    private final LineInput lines;
    private final ExecutorService writer = Threads.pool("referee-pipe", 1);
    private final ExecutorService reader = Threads.pool("referee-pipe", 1);
    private final ExecutorService errorCopier = Threads.pool("referee-pipe", 1);
    private final Thread killOnExit = new Thread(this::kill);

    /** Starts the command, with no shell in between. Its standard error goes to {@code errors}. */
    JudgedProgram(List<String> command, Duration timeLimit, OutputStream errors) throws IOException {
        this.process = new ProcessBuilder(command).start();
        this.timeLimit = timeLimit;
        this.lines = new LineInput(process.getInputStream());
        Runtime.getRuntime().addShutdownHook(killOnExit);
        attempt(errorCopier, () -> process.getErrorStream().transferTo(errors));
    }

    void sendBoard(LiveGame live) {
        attempt(writer, () -> {
            live.writeBoard(process.getOutputStream());
            process.getOutputStream().flush();
        });
    }

    void send(DialogueMove move) {
        attempt(writer, () -> {
            process.getOutputStream().write((move + "\n").getBytes(StandardCharsets.US_ASCII));
            process.getOutputStream().flush();
        });
    }

    DialogueMove nextMove() throws ProgramFault, IOException, InterruptedException {
        Optional<String> line = nextLine("made no move within " + limit() + "; is its output flushed?");
        if (line.isEmpty()) {
            String how = hasExited() ? "exited with status " + process.exitValue() : "closed its output";
            throw new ProgramFault(Kind.CRASH, "the program " + how + " before the game was over");
        }
        return DialogueMove.parse(line.get())
                .orElseThrow(() -> new ProgramFault(Kind.ILLEGAL_MOVE, DialogueMove.whyNotAMove(line.get())));
    }

    /** The input stays open meanwhile: the end of the game must be enough to make it leave. */
    void expectQuietExit() throws ProgramFault, IOException, InterruptedException {
        String stillRunning = "was still running " + limit() + " after the game was over";
        Optional<String> line = nextLine(stillRunning);
        if (line.isPresent()) {
            throw new ProgramFault(
                    Kind.TALKED_AFTER_END,
                    "the program said " + LineInput.quote(line.get()) + " after the game was over");
        } else if (!hasExited()) {
            throw new ProgramFault(Kind.TIMEOUT, "the program " + stillRunning);
        } else if (process.exitValue() != 0) {
            throw new ProgramFault(
                    Kind.CRASH, "the program exited with status " + process.exitValue() + " after the game");
        }
    }

    private Optional<String> nextLine(String ifSilent) throws ProgramFault, IOException, InterruptedException {
        try {
            return reader.submit(() -> lines.next()).get(timeLimit.toMillis(), MILLISECONDS);
        } catch (TimeoutException silence) {
            if (!process.isAlive()) {
                return Optional.empty(); // It has gone, and only a child of its holds the pipe open.
            }
            throw new ProgramFault(Kind.TIMEOUT, "the program " + ifSilent);
        } catch (ExecutionException fault) {
            throw new IOException("cannot read the program's output: " + fault.getCause(), fault);
        }
    }

    private boolean hasExited() throws InterruptedException {
        return process.waitFor(timeLimit.toMillis(), MILLISECONDS);
    }

    private String limit() {
        return timeLimit.toMillis() / 1000.0 + " s";
    }

    /** Ends the program and its children. */
    private void kill() {
        List<ProcessHandle> children = process.isAlive() ? process.descendants().toList() : List.of();
        // Through the handle: Process.destroy would close the pipes, losing the last of standard error.
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        kill();
        try {
            Runtime.getRuntime().removeShutdownHook(killOnExit);
        } catch (IllegalStateException exiting) {
            // A signal is ending the referee, and the hook is already running.
        }
        reader.shutdownNow();
        writer.shutdownNow();
        errorCopier.shutdown();
        try {
            errorCopier.awaitTermination(ERROR_DRAIN_MILLIS, MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private interface PipeWork {
        void run() throws IOException;
    }

    private static void attempt(ExecutorService thread, PipeWork work) {
        thread.execute(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // The program has shut this pipe. Its output and exit status tell whether that matters.
            }
        });
    }
}
