package io.gridmate.lambda;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.pipeline.json.Json;
import java.io.OutputStream;
import java.io.PrintStream;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.net.ssl.SSLContext;

/** Runs code before the first event needs it. It touches no network and no real credentials. */
final class Priming {
    private static final int ROUNDS = 40;
    private static final String NOTIFICATION =
            "{\"Records\":[{\"s3\":{\"bucket\":{\"name\":\"boards\"},\"object\":{\"key\":\"a+b.txt\"}}}]}";

    private Priming() {}

    /** Takes uploads all the way from the queue to the event, until a snapshot would hold compiled code. */
    static void rehearse() {
        loadTls();
        CannedAws aws = new CannedAws();
        Map<String, String> environment = new HashMap<>(Map.of("BOARDS_BUCKET", "boards", "RESULTS_BUCKET", "results"));
        environment.putAll(Map.of("AWS_ENDPOINT_URL", CannedAws.ENDPOINT, "UPLOAD_QUEUE_URL", CannedAws.ENDPOINT));
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, US_ASCII);
        Sandbox stage = new Sandbox(environment, aws.s3(), aws, nowhere);
        Json message = Json.object("messageId", "1").with("body", NOTIFICATION).with("receiptHandle", "1");

        for (int round = 0; round < ROUNDS; round++) {
            aws.serve(board(round));
            try (Invocation invocation = new Invocation(stage, "priming", "priming", Duration.ofMinutes(1))) {
                Json reply = new QueueReply(invocation, stage.queues).to(List.of(message));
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
