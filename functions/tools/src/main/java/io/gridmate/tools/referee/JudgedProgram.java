package io.gridmate.tools.referee;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.gridmate.formats.ControlCharacters;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LineInput;
import io.gridmate.tools.dialogue.LiveGame;
import io.gridmate.tools.dialogue.SentBoard;
import io.gridmate.tools.referee.ProgramFault.Kind;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of the program being judged. Each pipe has its own thread, so nothing it does can hold the referee up. */
final class JudgedProgram implements AutoCloseable {
    private static final long ERROR_DRAIN_MILLIS = 1000;
    private static final Pattern BETWEEN_BREAKS = Pattern.compile("[^\\n\\t]+");

    private final ProcessGroup group;
    private final Process process;
    private final Duration timeLimit;
    private final LineInput lines;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(JudgedProgram::daemon);
    private final ExecutorService reader = Executors.newSingleThreadExecutor(JudgedProgram::daemon);
    private final ExecutorService errorCopier = Executors.newSingleThreadExecutor(JudgedProgram::daemon);
    private final Thread killOnExit;

    /** Starts the program for one game. */
    JudgedProgram(BoardJudge.Program program, LiveGame live) throws IOException {
        this.group = ProcessGroup.start(program.command());
        this.process = group.leader();
        this.timeLimit = program.timeLimit();
        this.lines = new LineInput(process.getInputStream(), "the program's output");
        this.killOnExit = new Thread(group::kill);
        try {
            Runtime.getRuntime().addShutdownHook(killOnExit);
        } catch (IllegalStateException exiting) {
            group.kill();
            throw new InterruptedIOException("stopped");
        }
        attempt(errorCopier, () -> copyErrors(program.errors()));
        if (program.readsBoard()) {
            send(() -> SentBoard.write(live, process.getOutputStream()));
        }
    }

    private void copyErrors(Consumer<String> errors) throws IOException {
        Reader in = process.errorReader(StandardCharsets.UTF_8);
        char[] chunk = new char[1 << 13];
        for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
            errors.accept(BETWEEN_BREAKS
                    .matcher(new String(chunk, 0, count))
                    .replaceAll(text -> Matcher.quoteReplacement(ControlCharacters.escape(text.group()))));
        }
    }

    void send(DialogueMove move) {
        send(() -> process.getOutputStream().write((move + "\n").getBytes(StandardCharsets.US_ASCII)));
    }

    private void send(PipeWork writing) {
        attempt(writer, writing);
        attempt(writer, process.getOutputStream()::flush);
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

    @Override
    public void close() {
        group.kill();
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

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "gridmate-referee-pipe");
        thread.setDaemon(true);
        return thread;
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
