package io.gridmate.pipeline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.formats.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class OrderedPoolTest {
    private static final long MEBIBYTE = 1 << 20;

    private final List<Integer> takenIn = new ArrayList<>();
    private final OrderedPool<Integer> pool = new OrderedPool<>(
            Threads.pool("test", 4), HeapBudget.forBoards(Limits.forHeap(128 * MEBIBYTE)), 8, takenIn::add);

    @Test
    void resultsComeInOrderThoughTheFirstTaskEndsLast() throws IOException {
        Semaphore second = new Semaphore(0);
        pool.add(1, () -> {
            second.acquire();
            return 1;
        });
        pool.add(1, () -> {
            second.release();
            return 2;
        });
        pool.finish();

        assertThat(takenIn).containsExactly(1, 2);
    }

    @Test
    void tasksThatDoNotFitTogetherRunOneAfterAnother() throws IOException {
        AtomicInteger running = new AtomicInteger();
        for (int i = 0; i < 4; i++) {
            pool.add(200 * MEBIBYTE, () -> {
                int together = running.incrementAndGet();
                Thread.sleep(10);
                running.decrementAndGet();
                return together;
            });
        }
        pool.finish();

        assertThat(takenIn).containsExactly(1, 1, 1, 1);
    }

    @Test
    void aFaultStopsTheLaterTasksAndIsThrownOnceTheyHaveEnded() throws IOException {
        Semaphore started = new Semaphore(0);
        AtomicBoolean ended = new AtomicBoolean();
        pool.add(1, () -> {
            started.acquire();
            throw new IOException("first");
        });

        assertThatThrownBy(() -> {
                    pool.add(1, () -> {
                        started.release();
                        try {
                            Thread.sleep(60_000);
                        } catch (InterruptedException stopped) {
                            Thread.sleep(100);
                            ended.set(true);
                        }
                        return 2;
                    });
                    pool.finish();
                })
                .hasMessage("first");
        assertThat(ended).isTrue();
        pool.finish();
        assertThat(takenIn).isEmpty();
    }
}
