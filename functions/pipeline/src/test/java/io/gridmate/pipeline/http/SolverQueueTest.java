package io.gridmate.pipeline.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.formats.Limits;
import io.gridmate.pipeline.io.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.ClosedChannelException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOBiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverQueueTest {
    private static SolverQueue withOneSolver(Duration time) {
        return new SolverQueue(new ApiLimits(1 << 20, 1 << 20, time, 1, Limits.forThisJvm()));
    }

    private static Spool run(SolverQueue queue, String body, IOBiConsumer<InputStream, OutputStream> work)
            throws IOException {
        return queue.run(RouterTest.request("POST /", Map.of(), body), 1 << 20, work);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 65_536, 65_537, 1 << 20})
    void aBodyArrivesWholeWhetherItFitsInMemoryOrNot(int size) throws IOException {
        String body = "0123456".repeat(size / 7 + 1).substring(0, size);

        try (Spool reply = run(withOneSolver(Duration.ofMinutes(1)), body, InputStream::transferTo)) {
            assertThat(reply.size()).isEqualTo(size);
            assertThat(reply.content()).hasContent(body);
        }
    }

    @Test
    void workThatIgnoresItsInterruptIsRefusedOnTimeAndKeepsItsSolverUntilItsNextWriteEndsIt() {
        SolverQueue queue = withOneSolver(Duration.ofSeconds(1));
        Semaphore solved = new Semaphore(0);
        CompletableFuture<IOException> ended = new CompletableFuture<>();

        assertThatThrownBy(() -> run(queue, "", (body, reply) -> {
                    solved.acquireUninterruptibly();
                    try {
                        reply.write('x');
                    } catch (IOException fault) {
                        ended.complete(fault);
                    }
                }))
                .hasMessageContaining("the work is past the limit of 1 s");
        assertThatThrownBy(() -> run(queue, "", InputStream::transferTo)).hasMessageContaining("no solver came free");
        solved.release();

        assertThat(ended).succeedsWithin(Duration.ofMinutes(1)).isInstanceOf(ClosedChannelException.class);
    }

    @Test
    void workThatFailsGivesItsSolverBack() throws IOException {
        SolverQueue queue = withOneSolver(Duration.ofSeconds(20));

        assertThatThrownBy(() -> run(queue, "", (body, reply) -> {
                    throw new OutOfMemoryError();
                }))
                .isInstanceOf(OutOfMemoryError.class);

        try (Spool reply = run(queue, "next", InputStream::transferTo)) {
            assertThat(reply.content()).hasContent("next");
        }
    }
}
