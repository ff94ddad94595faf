package io.gridmate.lambda.internal.run;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import io.gridmate.pipeline.upload.KeyRequest;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;

/**
 * One invocation's time, log and metrics. Work runs on another thread, so that the reply goes out in time even when a
 * board or a connection is stuck: a timeout would fail the whole batch, finished files and all.
 */
public final class Invocation implements AutoCloseable {
    private static final long MIN_RESERVE_MILLIS = 1_000;
    private static final long MAX_RESERVE_MILLIS = 10_000;

    private final String functionName;
    private final ExecutorService workers;
    private final Supplier<UploadPipeline> uploads;
    private final Log log;
    private final Metrics metrics = new Metrics();
    private final Deadline stopWork;
    private final Deadline stopWaiting;
    private final Deadline reply;

    public Invocation(
            String functionName,
            String requestId,
            Duration time,
            ExecutorService workers,
            Supplier<UploadPipeline> uploads,
            PrintStream stdout) {
        long reserve = Math.min(MAX_RESERVE_MILLIS, Math.max(MIN_RESERVE_MILLIS, time.toMillis() / 10));
        this.functionName = functionName;
        this.workers = workers;
        this.uploads = uploads;
        this.log = new Log(stdout, Optional.of(requestId));
        this.stopWork = Deadline.in(time.minusMillis(reserve));
        this.stopWaiting = Deadline.in(time.minusMillis(reserve * 3 / 4));
        this.reply = Deadline.in(time.minusMillis(reserve / 4));
    }

    public Log log() {
        return log;
    }

    public Metrics metrics() {
        return metrics;
    }

    public Deadline deadline() {
        return stopWork;
    }

    /** Takes one key through the pipeline, and logs and counts what came of it. Whatever goes wrong is an outcome. */
    public KeyOutcome process(KeyRequest key) {
        return report(key, () -> uploads.get().process(key, stopWork));
    }

    /** Likewise, for a key that has had all its tries. */
    public KeyOutcome giveUp(KeyRequest key, String reason) {
        return report(key, () -> uploads.get().giveUp(key, reason, stopWork));
    }

    private KeyOutcome report(KeyRequest key, Callable<KeyOutcome> task) {
        long began = System.nanoTime();
        KeyOutcome outcome;
        try {
            outcome = stopWork.hasPassed()
                    ? new KeyOutcome(Status.HANDED_BACK, "the invocation ran out of time before this key was started")
                    : work(task);
        } catch (IOException | RuntimeException | Error fault) { // It costs one file, and not the batch.
            outcome = new KeyOutcome(
                    Status.POSTPONED,
                    fault instanceof IOException ? String.valueOf(fault.getMessage()) : fault.toString());
        }
        Status status = outcome.status();
        metrics.addFiles(status, 1);
        if (status == Status.ANALYZED) {
            metrics.addBoards(outcome.result().orElseThrow().counts());
        }
        Log.Level unlessFailed = status.needsAnotherTry() ? Log.Level.WARN : Log.Level.INFO;
        Json facts = outcome.toJson(key.address()).with("milliseconds", (System.nanoTime() - began) / 1_000_000);
        log.write(status.isFailure() ? Log.Level.ERROR : unlessFailed, status.word(), facts);
        return outcome;
    }

    /** Runs a task on a worker, and interrupts it a little after the deadline that it should have met itself. */
    public <T> T work(Callable<T> task) throws IOException {
        return Threads.await(workers.submit(task), stopWaiting);
    }

    /** Makes a short call, for as long as the reply can wait. */
    public void beforeReply(Runnable call) throws IOException {
        Threads.await(workers.submit(call, true), reply);
    }

    @Override
    public void close() {
        metrics.publish(functionName, log);
    }
}
