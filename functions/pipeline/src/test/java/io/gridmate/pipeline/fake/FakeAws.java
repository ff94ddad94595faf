package io.gridmate.pipeline.fake;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Objects;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.utils.Md5Utils;

/** A loopback server that real AWS clients can talk to: S3 in memory, a log of calls, and faults on request. */
public final class FakeAws implements AutoCloseable {
    public static final AwsCredentialsProvider CREDENTIALS =
            StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test"));

    private static final long STALL_MILLIS = 20_000;
    private static final int CHUNK = 1 << 16;

    private record Rule<T>(Predicate<Call> when, AtomicInteger left, T effect) {}

    private final FakeS3 s3 = new FakeS3();
    private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
    private final List<Rule<Fault>> faults = new CopyOnWriteArrayList<>();
    private final List<Rule<Runnable>> interludes = new CopyOnWriteArrayList<>();
    private final Map<String, Function<Call, Reply>> answers = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicLong bytesSent = new AtomicLong();
    private final HttpServer server;

    public FakeAws() {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 128);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        answer("PutEvents", call -> Reply.ok("{\"FailedEntryCount\":0,\"Entries\":[{\"EventId\":\"1\"}]}"));
        answer("SendMessage", FakeAws::acceptMessage);
        answer("ChangeMessageVisibilityBatch", call -> Reply.ok("{}"));
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    /** With the digests that the SDK checks. */
    private static Reply acceptMessage(Call call) {
        Json message = Json.parse(call.text());
        ByteBuffer attributes = ByteBuffer.allocate(call.body().length);
        for (String name : message.get("MessageAttributes").names()) {
            byte[] value = message.get("MessageAttributes")
                    .get(name)
                    .get("StringValue")
                    .text()
                    .getBytes(StandardCharsets.UTF_8);
            attributes.putInt(name.length()).put(name.getBytes(StandardCharsets.UTF_8));
            attributes.putInt(6).put("String".getBytes(StandardCharsets.UTF_8));
            attributes.put((byte) 1).putInt(value.length).put(value);
        }
        byte[] body = message.get("MessageBody").text().getBytes(StandardCharsets.UTF_8);
        return Reply.ok(Json.object()
                .with("MD5OfMessageBody", HexFormat.of().formatHex(Md5Utils.computeMD5Hash(body)))
                .with(
                        "MD5OfMessageAttributes",
                        HexFormat.of()
                                .formatHex(Md5Utils.computeMD5Hash(
                                        Arrays.copyOf(attributes.array(), attributes.position()))))
                .toString());
    }

    public FakeS3 s3() {
        return s3;
    }

    public URI endpoint() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    /** What a child process needs to reach this server and no other. */
    public Map<String, String> environment() {
        return Map.of(
                "AWS_ENDPOINT_URL", endpoint().toString(),
                "AWS_REGION", "us-east-1",
                "AWS_ACCESS_KEY_ID", "test",
                "AWS_SECRET_ACCESS_KEY", "test",
                "AWS_EC2_METADATA_DISABLED", "true");
    }

    /** The product's own client, but with three tries that do not wait. */
    public S3Client client() {
        return client(Duration.ofSeconds(30), "test");
    }

    /** Likewise, with a time after which it gives up on a silent connection, and an access key to know its calls by. */
    public S3Client client(Duration idle, String accessKey) {
        return S3Objects.clientBuilder(Map.of(), true)
                .endpointOverride(endpoint())
                .httpClient(
                        UrlConnectionHttpClient.builder().socketTimeout(idle).build())
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create(accessKey, "test")))
                .overrideConfiguration(settings -> settings.retryStrategy(retry -> retry.maxAttempts(3)
                        .backoffStrategy(BackoffStrategy.retryImmediately())
                        .throttlingBackoffStrategy(BackoffStrategy.retryImmediately())))
                .build();
    }

    public S3Objects objects() {
        return new S3Objects(client());
    }

    public List<Call> calls(Predicate<Call> which) {
        return calls.stream().filter(which).toList();
    }

    /** Empties the log, which a long run would fill the heap with. */
    public void forgetCalls() {
        calls.clear();
    }

    /** How much of all the replies' bodies the network has taken. */
    public long bytesSent() {
        return bytesSent.get();
    }

    /** Spoils every such call until {@link #heal}. */
    public void fail(Predicate<Call> when, Fault fault) {
        fail(when, fault, Integer.MAX_VALUE);
    }

    public void fail(Predicate<Call> when, Fault fault, int times) {
        faults.add(new Rule<>(when, new AtomicInteger(times), fault));
    }

    public void heal() {
        faults.clear();
    }

    /** Holds the next such call while something else happens, which makes a race repeatable. */
    public void before(Predicate<Call> when, Runnable interlude) {
        interludes.add(new Rule<>(when, new AtomicInteger(1), interlude));
    }

    /** Answers an operation of another service, or takes over one of S3's. */
    public void answer(String operation, Function<Call, Reply> answer) {
        answers.put(operation, answer);
    }

    private static <T> Optional<T> take(List<Rule<T>> rules, Call call) {
        return rules.stream()
                .filter(rule -> rule.when().test(call) && rule.left().getAndDecrement() > 0)
                .findFirst()
                .map(Rule::effect);
    }

    private void serve(HttpExchange exchange) throws IOException {
        Call call = Call.of(exchange);
        calls.add(call);
        take(interludes, call).ifPresent(Runnable::run);
        Fault fault = take(faults, call).orElse(null);
        Reply reply = fault == Fault.SLOW_DOWN
                ? Reply.error(503, "SlowDown")
                : fault == Fault.FORBIDDEN || fault == Fault.ARCHIVED
                        ? Reply.error(403, fault == Fault.ARCHIVED ? "InvalidObjectState" : "AccessDenied")
                        : answers.getOrDefault(call.operation(), s3::answer).apply(call);
        if (fault == Fault.LOST_REPLY) {
            throw new IOException("a handler that throws has its connection closed");
        }
        int length = reply.body().length;
        reply.headers().forEach(exchange.getResponseHeaders()::set);
        if (call.operation().equals("HeadObject")) {
            exchange.getResponseHeaders().set("Content-Length", Integer.toString(length));
            length = 0;
        }
        exchange.sendResponseHeaders(reply.status(), length == 0 ? -1 : length);
        boolean cut = fault == Fault.CUT_BODY || fault == Fault.STALLED_BODY;
        send(reply.body(), cut ? length / 2 : length, exchange.getResponseBody());
        if (fault == Fault.STALLED_BODY) {
            Threads.sleep(STALL_MILLIS);
        }
        if (cut) {
            throw new IOException("a handler that throws has its connection closed");
        }
        exchange.close();
    }

    private void send(byte[] body, int length, OutputStream out) throws IOException {
        for (int at = 0; at < length; at += CHUNK) {
            int count = Math.min(CHUNK, length - at);
            out.write(body, at, count);
            out.flush();
            bytesSent.addAndGet(count);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
