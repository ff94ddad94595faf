package io.gridmate.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import io.gridmate.pipeline.fake.Reply;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.FailureNotes;
import io.gridmate.pipeline.upload.ResultLookup;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;

/**
 * The pipeline's promise under every fault at once. Keys are overwritten with racing content and options while workers
 * die, writes are slow, replies are lost, downloads stall and listings have empty pages. Some uploads are
 * archived, and some keys can never be read to their end. The faults are seeded, though
 * the threads' order is not. The full run spends its time in the SDK's code, and needs the optimizing
 * compiler: pass {@code -Dgridmate.uploads=100000 -Dgridmate.workers=48 -DargLine=-XX:+UseSerialGC}.
 */
class InProcessFaultRunTest {
    private static final int UPLOADS = Integer.getInteger("gridmate.uploads", 240);
    private static final int WORKERS = Integer.getInteger("gridmate.workers", 6);

    /** Few of each, so that a key often returns to a state that it had before. */
    private static final List<String> CONTENTS = List.of("010\n000\n", "000\n000\n"); // Half of each is a board too.

    private static final List<Map<String, String>> OPTIONS =
            List.of(Map.of("free", "0"), Map.of("free", "1"), Map.of("free", "0", "start", "0,0"));

    private record Upload(String content, Map<String, String> metadata, boolean archived) {}

    private record Delivery(String key, int number) {}

    @AutoClose
    private final Deployment stack = new Deployment();

    private final Random random = new Random(11);
    private final Map<String, Upload> newest = new HashMap<>();
    private final BlockingDeque<Delivery> queue = new LinkedBlockingDeque<>();
    private final AtomicInteger unsettled = new AtomicInteger();
    private final Set<String> deadWorkers = ConcurrentHashMap.newKeySet();
    private final Set<String> announced = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> faults = new ConcurrentSkipListMap<>();
    private volatile boolean uploading = true;

    @Test
    void everyKeyEndsWithAWholeResultOrAsFailedAndHasItsEvent() throws IOException {
        injectFaults();
        ExecutorService pool = Threads.pool("test", WORKERS);
        List<Future<Boolean>> workers = IntStream.range(0, WORKERS)
                .mapToObj(number -> pool.submit(() -> work("worker" + number)))
                .toList();
        upload(workers);
        for (Future<Boolean> worker : workers) {
            Threads.await(worker);
        }
        stack.aws.heal();

        Map<String, Integer> statuses = new TreeMap<>();
        List<String> wrong = new ArrayList<>();
        ResultLookup lookup =
                new ResultLookup(stack.aws.objects(), stack.sandbox().settings.layout());
        for (String key : newest.keySet()) {
            String status = lookup.find(key).status().standing();
            statuses.merge(status, 1, Integer::sum);
            if (!isRight(key, status)) {
                wrong.add(key);
            }
            stack.aws.forgetCalls();
        }
        List<String> listedAsFailed = new ArrayList<>();
        new FailureNotes(lookup.s3(), lookup.layout()).forEach((source, reason) -> listedAsFailed.add(source.key()));
        System.out.println(UPLOADS + " uploads to " + newest.size() + " keys, " + statuses + ", " + wrong.size()
                + " wrong; faults: " + faults);
        assertThat(wrong).isEmpty();
        assertThat(faults).containsKeys("death", "lost reply", "slow down", "slow write", "cut", "stall", "killer");
        assertThat(listedAsFailed).doesNotHaveDuplicates().hasSize(statuses.get("failed"));
    }

    private void injectFaults() {
        stack.aws.s3().listInPagesOf(50);
        stack.aws.s3().listWithEmptyPages();
        stack.aws.answer("PutEvents", call -> {
            Json entry = Json.parse(call.body()).get("Entries").items().get(0);
            Json source = Json.parse(entry.get("Detail").text()).get("source");
            announced.add(entry.get("DetailType").text()
                    + source.get("key").text()
                    + source.get("etag").text()
                    + source.get("options").text());
            return Reply.ok("{\"FailedEntryCount\":0}");
        });
        stack.aws.fail(this::isFromADeadWorker, Fault.FORBIDDEN);
        stack.aws.fail(call -> strikes("slow down", 0.02), Fault.SLOW_DOWN);
        stack.aws.fail(call -> strikes("lost reply", 0.02), Fault.LOST_REPLY);
        stack.aws.fail(Call.to("GetObject").and(call -> strikes("cut", 0.08)), Fault.CUT_BODY);
        stack.aws.fail(Call.to("GetObject").and(call -> strikes("stall", 0.04)), Fault.STALLED_BODY);
    }

    /** A worker is likeliest to die in a slow write, which then lands with nobody left to check on it. */
    private boolean isFromADeadWorker(Call call) {
        String worker = call.headers().getFirst("Authorization").replaceFirst(".*Credential=(\\w+).*", "$1");
        if (deadWorkers.contains(worker)) {
            return true;
        } else if (call.operation().equals("GetObject") && isAKiller(call.key()) && strikes("killer", 1)) {
            return deadWorkers.add(worker);
        }
        boolean slow =
                Call.to("PutObject").or(Call.to("CompleteMultipartUpload")).test(call) && strikes("slow write", 0.2);
        if (strikes("death", slow ? 0.5 : 0.005)) {
            deadWorkers.add(worker);
        }
        if (slow) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(200)));
        }
        return false;
    }

    private static boolean isAKiller(String key) {
        return key.matches("k\\d*13");
    }

    private boolean strikes(String fault, double chance) {
        return random.nextDouble() < chance && faults.merge(fault, 1, Integer::sum) > 0;
    }

    /** Each key gets about four uploads close together. Their messages come in any order, and some come twice. */
    private void upload(List<Future<Boolean>> workers) throws IOException {
        for (int number = 0; number < UPLOADS; number++) {
            while (queue.size() > 1 && workers.stream().noneMatch(Future::isDone)) {
                Threads.sleep(1);
            }
            String key = "k" + (number / 8 * 2 + random.nextInt(2));
            Upload upload = new Upload(
                    CONTENTS.get(random.nextInt(CONTENTS.size())),
                    OPTIONS.get(random.nextInt(OPTIONS.size())),
                    random.nextInt(8) == 0);
            stack.upload(key, upload.content(), upload.metadata(), upload.archived() ? "GLACIER" : "STANDARD");
            newest.put(key, upload);
            for (int copies = random.nextInt(10) == 0 ? 2 : 1; copies > 0; copies--) {
                unsettled.incrementAndGet();
                Consumer<Delivery> send = random.nextBoolean() ? queue::addFirst : queue::addLast;
                send.accept(new Delivery(key, 1));
            }
            stack.aws.forgetCalls();
        }
        uploading = false;
    }

    private boolean work(String name) throws InterruptedException {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        S3Client s3 = stack.aws.client(Duration.ofMillis(500), name);
        AnalyzeHandler function =
                new AnalyzeHandler(new Sandbox(stack.environment, s3, UrlConnectionHttpClient.create(), nowhere));
        while (uploading || unsettled.get() > 0) {
            Delivery next = queue.poll(20, TimeUnit.MILLISECONDS);
            if (next != null) {
                Object message = Envelopes.message(next.key(), Envelopes.notification(next.key(), 1), next.number());
                JsonNode reply = stack.invoke(function, Envelopes.records(List.of(message)), Duration.ofMinutes(5));
                boolean died = deadWorkers.remove(name);
                if (died || !Deployment.failuresIn(reply).isEmpty()) {
                    queue.add(new Delivery(next.key(), next.number() + 1));
                } else {
                    unsettled.decrementAndGet();
                }
            }
        }
        return true;
    }

    /** An archived upload need not fail, if an earlier upload of the same bytes left its result. */
    private boolean isRight(String key, String status) throws IOException {
        Upload upload = newest.get(key);
        String options = new TreeMap<>(upload.metadata())
                .entrySet().stream().map(Object::toString).collect(Collectors.joining("&"));
        String identity = key + stack.aws.s3().etag(Deployment.BOARDS, key) + options;
        if (!status.equals("current")) {
            return status.equals("failed")
                    && (upload.archived() || isAKiller(key))
                    && announced.contains("File Failed" + identity);
        }
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        new Analyzer(MetadataOptions.NO_PREFIX.read(upload.metadata(), Options.defaults()))
                .analyze(key, new ByteArrayInputStream(upload.content().getBytes(UTF_8)), expected);
        return stack.resultOf(key).equals(expected.toString(UTF_8)) && announced.contains("File Analyzed" + identity);
    }
}
