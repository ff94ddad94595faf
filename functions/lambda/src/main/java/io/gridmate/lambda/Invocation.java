package io.gridmate.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import io.gridmate.formats.EnumWords;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import io.gridmate.pipeline.upload.KeyRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * One invocation's time, log and metrics. Work runs on another thread, so that the reply goes out in time even when a
 * board or a connection is stuck: a timeout would fail the whole batch, finished files and all.
 */
final class Invocation implements AutoCloseable {
    private static final long MIN_RESERVE_MILLIS = 1_000;
    private static final long MAX_RESERVE_MILLIS = 10_000;

    final Log log;
    final Metrics metrics = new Metrics();
    final Deadline stopWork;

    private final String functionName;
    private final Sandbox sandbox;

    private final Deadline stopWaiting;
    private final Deadline reply;

    Invocation(Sandbox sandbox, Context context) {
        this(
                sandbox,
                Objects.requireNonNullElse(context.getFunctionName(), "unnamed"),
                Objects.requireNonNullElse(context.getAwsRequestId(), ""),
                Duration.ofMillis(context.getRemainingTimeInMillis()));
    }

    Invocation(Sandbox sandbox, String functionName, String requestId, Duration time) {
        long reserve = Math.min(MAX_RESERVE_MILLIS, Math.max(MIN_RESERVE_MILLIS, time.toMillis() / 10));
        this.functionName = functionName;
        this.sandbox = sandbox;
        this.log = new Log(sandbox.stdout, Optional.of(requestId));
        this.stopWork = Deadline.in(time.minusMillis(reserve));
        this.stopWaiting = Deadline.in(time.minusMillis(reserve * 3 / 4));
        this.reply = Deadline.in(time.minusMillis(reserve / 4));
    }

    /** Takes one key through the pipeline, and logs and counts what came of it. Whatever goes wrong is an outcome. */
    KeyOutcome process(KeyRequest key) {
        return report(key, () -> sandbox.uploads().process(key, stopWork));
    }

    /** Likewise, for a key that has had all its tries. */
    KeyOutcome giveUp(KeyRequest key, String reason) {
        return report(key, () -> sandbox.uploads().giveUp(key, reason, stopWork));
    }

    private KeyOutcome report(KeyRequest key, Callable<KeyOutcome> task) {
        long began = System.nanoTime();
        KeyOutcome outcome;
        try {
            outcome = stopWork.hasPassed()
                    ? new KeyOutcome(Status.HANDED_BACK, "the invocation ran out of time before this key was started")
                    : work(task);
        } catch (IOException | RuntimeException | Error fault) { // It costs one file, and not the batch.
            String reason = fault instanceof IOException ? String.valueOf(fault.getMessage()) : fault.toString();
            outcome = new KeyOutcome(Status.POSTPONED, reason);
        }
        Status status = outcome.status();
        metrics.addFiles(status, 1);
        if (status == Status.ANALYZED) {
            metrics.addBoards(outcome.counts().orElseThrow());
        }
        Log.Level unlessFailed = status.needsAnotherTry() ? Log.Level.WARN : Log.Level.INFO;
        Json facts = outcome.toJson(key.address()).with("milliseconds", (System.nanoTime() - began) / 1_000_000);
        log.write(status.isFailure() ? Log.Level.ERROR : unlessFailed, EnumWords.word(status), facts);
        return outcome;
    }

    /** Runs a task on a worker, and interrupts it a little after the deadline that it should have met itself. */
    <T> T work(Callable<T> task) throws IOException {
        return Threads.await(sandbox.workers.submit(task), stopWaiting);
    }

    /** Makes a short call, for as long as the reply can wait. */
    void beforeReply(Runnable call) throws IOException {
        Threads.await(sandbox.workers.submit(call, true), reply);
    }

    @Override
    public void close() {
        metrics.publish(functionName, log);
    }
}
