package io.gridmate.lambda.internal.run;

import com.amazonaws.services.lambda.runtime.Context;
import io.gridmate.lambda.internal.event.Event;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.upload.Deadline;
import io.gridmate.pipeline.internal.upload.Outcome;
import io.gridmate.pipeline.internal.upload.Outcome.NoResult;
import io.gridmate.pipeline.internal.upload.Outcome.Status;
import io.gridmate.pipeline.internal.upload.Receipt;
import io.gridmate.pipeline.internal.upload.UploadPipeline;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * One invocation's time, log and metrics. Work runs on another thread, so that the reply goes out in time even when a
 * board or a connection is stuck: a timeout would fail the whole batch, finished files and all.
 */
public final class Invocation implements AutoCloseable {
    private static final long MIN_RESERVE_MILLIS = 1_000;
    private static final long MAX_RESERVE_MILLIS = 10_000;

    private final String functionName;
    private final ExecutorService worker;
    private final Supplier<UploadPipeline> uploads;
    private final Log log;
    private final Metrics metrics = new Metrics();
    private final Deadline stopWork;
    private final Deadline stopWaiting;
    private final Deadline reply;

    public Invocation(Context context, ExecutorService worker, Supplier<UploadPipeline> uploads, PrintStream stdout) {
        this(
                Objects.requireNonNullElse(context.getFunctionName(), "unnamed"),
                Objects.requireNonNullElse(context.getAwsRequestId(), ""),
                Duration.ofMillis(context.getRemainingTimeInMillis()),
                worker,
                uploads,
                stdout);
    }

    public Invocation(
            String functionName,
            String requestId,
            Duration time,
            ExecutorService worker,
            Supplier<UploadPipeline> uploads,
            PrintStream stdout) {
        long reserve = Math.min(MAX_RESERVE_MILLIS, Math.max(MIN_RESERVE_MILLIS, time.toMillis() / 10));
        this.functionName = functionName;
        this.worker = worker;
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
    public Outcome process(Event.Key key) {
        long began = System.nanoTime();
        Json facts = Json.object().with("source", Receipt.toJson(key.address()));
        Outcome outcome;
        try {
            outcome = stopWork.hasPassed()
                    ? new NoResult(Status.HANDED_BACK, "the invocation ran out of time before its turn")
                    : work(() -> uploads.get().process(key.address(), key.redo(), stopWork));
        } catch (IOException fault) {
            outcome = new NoResult(Status.FAILED, String.valueOf(fault.getMessage()));
        } catch (RuntimeException bug) {
            StringWriter trace = new StringWriter();
            bug.printStackTrace(new PrintWriter(trace));
            facts = facts.with("stackTrace", trace.toString());
            outcome = new NoResult(Status.FAILED, bug.toString());
        }
        report(outcome, facts.with("milliseconds", (System.nanoTime() - began) / 1_000_000));
        return outcome;
    }

    private void report(Outcome outcome, Json facts) {
        Status status = outcome.status();
        metrics.addFiles(status, 1);
        if (outcome instanceof Outcome.Stored stored) {
            if (status == Status.ANALYZED) {
                metrics.addBoards(stored.receipt().tally());
            }
            log.write(
                    Log.Level.INFO,
                    status.word(),
                    stored.receipt().toJson().with("milliseconds", facts.get("milliseconds")));
        } else if (outcome instanceof NoResult none) {
            Log.Level trouble = status == Status.HANDED_BACK ? Log.Level.WARN : Log.Level.ERROR;
            log.write(
                    status.isSettled() ? Log.Level.INFO : trouble, status.word(), facts.with("reason", none.reason()));
        }
    }

    /** Runs a task on the worker, and gives up on it a little after the deadline that it should have met itself. */
    public <T> T work(Callable<T> task) throws IOException {
        return await(worker.submit(task), stopWaiting);
    }

    /** Waits for a last short errand, for as long as the reply can. */
    public <T> T awaitErrand(Future<T> errand) throws IOException {
        return await(errand, reply);
    }

    private static <T> T await(Future<T> task, Deadline limit) throws IOException {
        try {
            return task.get(limit.left().toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException late) {
            task.cancel(false);
            throw new Deadline.Passed();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the invocation was interrupted");
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof IOException fault) {
                throw fault;
            }
            // An OutOfMemoryError lands here too, and so costs one file rather than the batch.
            throw failed.getCause() instanceof RuntimeException bug
                    ? bug
                    : new IllegalStateException(failed.getCause());
        }
    }

    @Override
    public void close() {
        metrics.publish(functionName, log);
    }
}
