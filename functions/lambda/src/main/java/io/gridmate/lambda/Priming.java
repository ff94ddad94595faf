package io.gridmate.lambda;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.StackSettings;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.net.ssl.SSLContext;
import org.apache.commons.io.function.IORunnable;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.utils.Lazy;

/** Runs code before the first event needs it. It touches no network and no real credentials. */
final class Priming {
    private static final int ROUNDS = 40;
    private static final String NOTIFICATION =
            "{\"Records\":[{\"s3\":{\"bucket\":{\"name\":\"boards\"},\"object\":{\"key\":\"a+b.txt\"}}}]}";

    private static final Map<String, String> ENVIRONMENT = Map.of(
            "BOARDS_BUCKET",
            "boards",
            "RESULTS_BUCKET",
            "results",
            "AWS_ENDPOINT_URL",
            CannedAws.ENDPOINT,
            "UPLOAD_QUEUE_URL",
            CannedAws.ENDPOINT);

    private Priming() {}

    /** For a start that a caller waits for: loads, on another thread, what an upload needs apart from the S3 client. */
    static void loadMeanwhile() {
        IORunnable load = () -> {
            CannedAws aws = new CannedAws();
            Queues queues =
                    new Queues(new Lazy<>(() -> aws.client(SqsClient.builder())), new StackSettings(ENVIRONMENT));
            queues.hide(batch(), message -> 1);
            EventBus bus = new EventBus(new Lazy<>(() -> aws.client(EventBridgeClient.builder())), "priming");
            bus.announce("priming", Json.parse(NOTIFICATION), Deadline.never());
            FileAnalyzer analyzer = new FileAnalyzer(Options.defaults(), 1);
            analyzer.analyze(
                    "a", Map.of(), new ByteArrayInputStream(board(1)), OutputStream.nullOutputStream(), row -> {});
        };
        Threads.daemons("priming").newThread(load.asRunnable()).start();
    }

    private static List<Json> batch() {
        return List.of(Json.object("messageId", "1").with("body", NOTIFICATION).with("receiptHandle", "1"));
    }

    /** Takes uploads all the way from the queue to the event, until a snapshot would hold compiled code. */
    static void rehearse() {
        loadTls();
        CannedAws aws = new CannedAws();

        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, US_ASCII);
        Sandbox stage = new Sandbox(ENVIRONMENT, aws.client(S3Objects.clientBuilder(Map.of(), true)), aws, nowhere);

        for (int round = 0; round < ROUNDS; round++) {
            aws.serve(board(round));
            try (Invocation invocation = new Invocation(stage, "priming", "priming", Duration.ofMinutes(1))) {
                Json reply = new QueueReply(invocation, stage.queues).to(batch());
                if (!reply.get("batchItemFailures").items().isEmpty()) {
                    throw new IllegalStateException("the rehearsal failed, so every upload would");
                }
            }
        }
    }

    /** The canned replies bypass TLS, whose trust store and ciphers are slow to load. */
    private static void loadTls() {
        try {
            SSLContext.getDefault().createSSLEngine();
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java platform has TLS", impossible);
        }
    }

    /** Contest-sized and larger, from nearly empty to dense, so that every phase of the matcher runs. */
    private static byte[] board(int round) {
        Random random = new Random(round);
        int side = round % 4 == 0 ? 300 : 100;
        StringBuilder text = new StringBuilder(side + " " + side + "\n");
        for (int cell = 1; cell <= side * side; cell++) {
            text.append(random.nextInt(100) < round ? '#' : '.').append(cell % side == 0 ? "\n" : "");
        }
        return text.toString().getBytes(US_ASCII);
    }
}
