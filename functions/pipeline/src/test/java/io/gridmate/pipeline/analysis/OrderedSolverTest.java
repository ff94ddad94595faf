package io.gridmate.pipeline.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.engine.Hunter;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Counts;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.formats.RecordWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OrderedSolverTest {
    /** Room for the largest board of the mix, and little else. */
    private static final Limits TIGHT = new Limits(Hunter.heapNeeded(400, 400) + (1 << 20));

    private static final byte[] MIX = mix();

    private static byte[] mix() {
        ByteArrayOutputStream pack = new ByteArrayOutputStream();
        Random random = new Random(5);
        for (int index = 0; index < 400; index++) {
            int side = index % 90 == 7 ? 400 : 1 + random.nextInt(70);
            StringJoiner rows = new StringJoiner("\",\"", "{\"grid\":[\"", "\"]}\n");
            for (int row = 0; row < side; row++) {
                rows.add(random.ints(side, 0, 10)
                        .mapToObj(draw -> draw < 3 ? "#" : ".")
                        .collect(Collectors.joining()));
            }
            pack.writeBytes(rows.toString().getBytes(UTF_8));
            if (index % 100 == 0) {
                pack.writeBytes("{\"grid\":[\"..\",\".\"]}\n{\"cells\":\"AB\"}\n".getBytes(UTF_8));
            }
        }
        return pack.toByteArray();
    }

    private static FileAnalyzer analyzer(int threads, Limits limits) {
        return new FileAnalyzer(Options.defaults().withLimits(limits), threads);
    }

    private static Counts solveMix(FileAnalyzer analyzer, ResultPrinter printer, OutputStream out) throws IOException {
        try (OrderedSolver solver = new OrderedSolver(analyzer, printer, out, summary -> {})) {
            solver.feed("mix", Map.of(), new ByteArrayInputStream(MIX));
            return solver.finish();
        }
    }

    /** The plainest way to the same records, with no batch and no thread. */
    private static byte[] oneByOne() throws IOException {
        ByteArrayOutputStream records = new ByteArrayOutputStream();
        new Analyzer(Options.defaults().withLimits(TIGHT)).analyze("mix", new ByteArrayInputStream(MIX), records);
        return records.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void anyNumberOfThreadsWritesTheSameBytes(int threads) throws IOException {
        ByteArrayOutputStream records = new ByteArrayOutputStream();
        Counts counts = solveMix(analyzer(threads, TIGHT), ResultPrinter.RECORDS, records);
        assertThat(counts.boards()).isEqualTo(408);
        assertThat(counts.rejected()).isEqualTo(4);
        assertThat(records.toByteArray()).isEqualTo(oneByOne());
    }

    @Test
    void oneThreadMeansTheCallersOwn() throws IOException {
        Set<Thread> used = ConcurrentHashMap.newKeySet();

        solveMix(
                analyzer(1, TIGHT), (result, out) -> used.add(Thread.currentThread()), OutputStream.nullOutputStream());

        assertThat(used).containsExactly(Thread.currentThread());
    }

    @Test
    void twoThreadsWorkInsideOnePackAtOnce() throws IOException {
        Set<Thread> used = ConcurrentHashMap.newKeySet();
        CountDownLatch bothInside = new CountDownLatch(2);
        ResultPrinter meeting = (result, out) -> {
            if (used.add(Thread.currentThread())) {
                bothInside.countDown();
            }
            await(bothInside);
        };

        solveMix(analyzer(2, new Limits(1 << 30)), meeting, OutputStream.nullOutputStream());
        assertThat(used).hasSizeGreaterThanOrEqualTo(2);
    }

    @Test
    void filesThatShareATightHeapAllFinishAndKeepToTheNumberOfThreads() throws IOException {
        FileAnalyzer analyzer = analyzer(2, TIGHT);
        Semaphore cores = new Semaphore(2);
        ResultPrinter counting = (result, out) -> {
            if (out instanceof ByteArrayOutputStream) { // A batch's buffer, so this is a solving thread.
                assertThat(cores.tryAcquire()).isTrue();
                RecordWriter.write(result, out);
                cores.release();
            }
        };
        ExecutorService readers = Threads.pool("test", 5);
        List<Future<Counts>> files = Stream.generate(
                        () -> readers.submit(() -> solveMix(analyzer, counting, OutputStream.nullOutputStream())))
                .limit(5)
                .toList();
        for (Future<Counts> file : files) {
            assertThat(Threads.await(file).boards()).isEqualTo(408);
        }
    }

    @Test
    void aFaultReachesTheCallerAndGivesAllHeapBack() {
        IOException full = new IOException("full");
        ResultPrinter failing = (result, out) -> {
            if (result.origin().index() == 50) {
                throw full;
            }
        };
        FileAnalyzer analyzer = analyzer(4, TIGHT);
        assertThatThrownBy(() -> solveMix(analyzer, failing, OutputStream.nullOutputStream()))
                .isSameAs(full);
        assertThat(analyzer.solvers().heap().tryTake(TIGHT.boardHeap())).isTrue();
    }

    @Test
    void recordsAreFlushedWhileAPipeIsSilent() throws IOException {
        CountDownLatch flushed = new CountDownLatch(1);
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                if (toString(UTF_8).contains("\"index\":0")) {
                    flushed.countDown();
                }
            }
        };
        PipedOutputStream writer = new PipedOutputStream();
        InputStream pipe = new PipedInputStream(writer, 1 << 20);
        writer.write("{\"grid\":[\"...\"]}\n".repeat(5000).getBytes(UTF_8));
        FileAnalyzer analyzer = analyzer(2, TIGHT);
        try (OrderedSolver solver = new OrderedSolver(analyzer, ResultPrinter.RECORDS, out, summary -> {})) {
            Future<Integer> closer = Threads.pool("test", 1).submit(() -> {
                await(flushed);
                int written = (int) out.toString(UTF_8).lines().count();
                writer.close();
                return written;
            });

            solver.feed("-", Map.of(), solver.flushingWhenIdle(pipe));
            assertThat(Threads.await(closer))
                    .as("the reader may look one board ahead")
                    .isGreaterThanOrEqualTo(4999);
        }
    }

    private static void await(CountDownLatch latch) throws InterruptedIOException {
        try {
            latch.await();
        } catch (InterruptedException interrupted) {
            throw new InterruptedIOException();
        }
    }
}
