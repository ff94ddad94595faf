package io.gridmate.pipeline.http;

import static io.gridmate.pipeline.http.ApiProblem.Kind.BUSY;
import static io.gridmate.pipeline.http.ApiProblem.Kind.REPLY_LIMIT;
import static io.gridmate.pipeline.http.ApiProblem.Kind.TIME_LIMIT;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.io.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.ThresholdingOutputStream;

/**
 * Lets a few requests at a time use the processors and the heap, first come, first served.
 *
 * <p>Work runs on a thread of its own, which is interrupted at the time limit. It keeps its turn until it has stopped.
 */
final class SolverQueue {

    private static final String ADVICE = "; send fewer or smaller boards, upload the file, or use gridmate analyze";

    private final ApiLimits limits;
    private final Semaphore turns;
    private final Executor threads;

    SolverQueue(ApiLimits limits) {
        this.limits = limits;
        this.turns = new Semaphore(limits.solvers(), true);
        this.threads = Threads.pool("solver", limits.solvers());
    }

    /** Receives the whole body, waits for a turn, and returns what the work wrote, which the caller must close. */
    Spool run(ApiRequest request, long bodyLimit, IOBiConsumer<InputStream, OutputStream> work) throws IOException {
        Spool reply = ApiRequest.newSpool();
        IOConsumer<ThresholdingOutputStream> refuse = past -> {
            throw REPLY_LIMIT.because("the reply is past the limit of " + limits.replyBytes() + " bytes" + ADVICE);
        };
        try (Spool body = request.receive(bodyLimit)) {
            int most = Math.toIntExact(limits.replyBytes());
            runInTurn(() -> {
                work.accept(body.content(), new ThresholdingOutputStream(most, refuse, within -> reply));
                return reply;
            });
            return reply;
        } catch (IOException | RuntimeException | Error failure) {
            reply.close();
            throw failure;
        }
    }

    private void runInTurn(Callable<Spool> work) throws IOException {
        FutureTask<Spool> task = new FutureTask<>(work);
        awaitTurn();
        threads.execute(() -> {
            task.run();
            turns.release();
        });
        try {
            Threads.await(task, Deadline.in(limits.time()));
        } catch (WorkFault late) {
            late.throwUnless(WorkFault.Kind.OUT_OF_TIME);
            throw TIME_LIMIT.because(
                    "the work is past the limit of " + limits.time().toSeconds() + " s" + ADVICE);
        }
    }

    private void awaitTurn() throws ApiProblem {
        try {
            if (!turns.tryAcquire(limits.time().toNanos(), TimeUnit.NANOSECONDS)) {
                throw BUSY.because("no solver came free in " + limits.time().toSeconds() + " s; try again");
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw BUSY.because("the server is stopping");
        }
    }
}
