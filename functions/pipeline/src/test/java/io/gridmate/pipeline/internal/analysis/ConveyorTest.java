package io.gridmate.pipeline.internal.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.engine.Hunter;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Counts;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ConveyorTest {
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

    private static FileAnalyzer analyzer(Limits limits) {
        return new FileAnalyzer(Options.defaults().withLimits(limits));
    }

    private static Counts convey(Crew crew, Printer printer, OutputStream out) throws IOException {
        try (Conveyor conveyor = new Conveyor(crew, printer, out, summary -> {})) {
            conveyor.feed(analyzer(crew.limits()), "mix", new ByteArrayInputStream(MIX));
            return conveyor.finish();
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
        try (Crew crew = new Crew(threads, threads - 1, TIGHT)) {
            Counts tally = convey(crew, Printer.RECORDS, records);

            assertThat(tally.boards()).isEqualTo(408);
            assertThat(tally.rejected()).isEqualTo(4);
        }
        assertThat(records.toByteArray()).isEqualTo(oneByOne());
    }

    @Test
    void oneThreadMeansTheCallersOwn() throws IOException {
        Set<Thread> used = ConcurrentHashMap.newKeySet();

        convey(Crew.alone(TIGHT), (result, out) -> used.add(Thread.currentThread()), OutputStream.nullOutputStream());

        assertThat(used).containsExactly(Thread.currentThread());
    }

    @Test
    void twoThreadsWorkInsideOnePackAtOnce() throws IOException {
        Set<Thread> used = ConcurrentHashMap.newKeySet();
        CountDownLatch bothInside = new CountDownLatch(2);
        Printer meeting = (result, out) -> {
            if (used.add(Thread.currentThread())) {
                bothInside.countDown();
            }
            await(bothInside);
        };

        try (Crew crew = new Crew(2, 1, new Limits(1 << 30))) {
            convey(crew, meeting, OutputStream.nullOutputStream());
        }

        assertThat(used).hasSize(2);
    }

    @Test
    void conveyorsThatShareATightHeapAllFinish() throws IOException {
        try (Crew crew = new Crew(3, 5, TIGHT)) {
            List<Task<Counts>> files = Stream.generate(() ->
                            crew.startErrand(() -> convey(crew, Printer.RECORDS, OutputStream.nullOutputStream())))
                    .limit(5)
                    .toList();

            for (Task<Counts> file : files) {
                assertThat(file.await().boards()).isEqualTo(408);
            }
        }
    }

    @Test
    void aFaultReachesTheCallerAndGivesAllHeapBack() {
        IOException full = new IOException("full");
        Printer failing = (result, out) -> {
            if (result.origin().index() == 50) {
                throw full;
            }
        };
        try (Crew crew = new Crew(4, 3, TIGHT)) {
            assertThatThrownBy(() -> convey(crew, failing, OutputStream.nullOutputStream()))
                    .isSameAs(full);
            assertThat(crew.heap().tryTake(TIGHT.boardHeap())).isTrue();
        }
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
        try (Crew crew = new Crew(2, 2, TIGHT);
                Conveyor conveyor = new Conveyor(crew, Printer.RECORDS, out, summary -> {})) {
            Task<Integer> closer = crew.startErrand(() -> {
                await(flushed);
                int written = (int) out.toString(UTF_8).lines().count();
                writer.close();
                return written;
            });

            conveyor.feed(analyzer(TIGHT), "-", conveyor.keepingUpWith(pipe));

            assertThat(closer.await()).as("the reader may look one board ahead").isGreaterThanOrEqualTo(4999);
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
