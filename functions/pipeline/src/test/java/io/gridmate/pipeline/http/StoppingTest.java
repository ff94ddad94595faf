package io.gridmate.pipeline.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.analysis.SolverPool;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.analysis.WorkFault;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A board that takes many seconds to solve must give its solver back once nobody waits for it. */
@Timeout(40)
class StoppingTest {
    private static final String STEPS = "1,16;16,1;7,-8";
    private static final byte[] SLOW_BOARD = scattered(5000);

    private final Options options = Options.defaults().with("steps", STEPS);

    private static byte[] scattered(int side) {
        SplittableRandom random = new SplittableRandom(1);
        byte[] text = new byte[side * (side + 1)];
        for (int i = 0; i < text.length; i++) {
            text[i] = (byte) (i % (side + 1) == side ? '\n' : random.nextInt(10) < 3 ? '#' : '.');
        }
        return text;
    }

    /** The second steps have no two colours, so they need the search with blossoms. */
    @ParameterizedTest
    @CsvSource({"1, '1,16;16,1;7,-8'", "2, '1,16;16,1;7,-8'", "1, '1,16;16,1;7,-7'", "2, '1,16;16,1;7,-7'"})
    void aDeadlineStopsTheBoardInHand(int threads, String steps) throws Exception {
        Deadline deadline = Deadline.never();
        FileAnalyzer analyzer = new FileAnalyzer(
                Options.defaults().with("steps", steps),
                MetadataOptions.NO_PREFIX,
                new SolverPool(threads, options.limits()),
                deadline);
        Future<Counts> work = Threads.pool("test", 1).submit(() -> analyze(analyzer));
        awaitSearch();

        deadline.expire();

        assertThatThrownBy(() -> Threads.await(work)).matches(WorkFault.Kind.OUT_OF_TIME::describes);
        assertThat(isSearching()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void anInterruptOfTheReadingThreadStopsIt(int threads) throws Exception {
        ExecutorService reader = Threads.pool("test", 1);
        Future<Counts> work = reader.submit(() -> analyze(new FileAnalyzer(options, threads)));
        awaitSearch();

        reader.shutdownNow();

        assertThatThrownBy(() -> Threads.await(work)).isInstanceOf(InterruptedIOException.class);
        assertThat(isSearching()).isFalse();
    }

    @Test
    void aRequestThatIsPastItsTimeLeavesTheSolverToTheNext() throws IOException {
        ApiLimits limits = new ApiLimits(1 << 26, 1 << 26, Duration.ofSeconds(3), 1, Limits.forThisJvm());
        Router router = new Router(limits, options, List.of());

        assertThat(statusOf(router, SLOW_BOARD)).isEqualTo(413);
        assertThat(statusOf(router, scattered(2))).isEqualTo(200);
    }

    private static int statusOf(Router router, byte[] board) throws IOException {
        try (ApiReply reply = router.answer(
                RouterTest.request("POST /analyze", Map.of(), new String(board, US_ASCII)), fault -> {})) {
            return reply.status();
        }
    }

    private static Counts analyze(FileAnalyzer analyzer) throws IOException {
        return analyzer.analyze(
                "slow", Map.of(), new ByteArrayInputStream(SLOW_BOARD), OutputStream.nullOutputStream(), summary -> {});
    }

    private static void awaitSearch() throws InterruptedException {
        while (!isSearching()) {
            Thread.sleep(50);
        }
    }

    private static boolean isSearching() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.getClassName().matches(".*\\.(PushRelabel|BlossomSearch)"));
    }
}
