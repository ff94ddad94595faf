package io.gridmate.lambda.internal.aws;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.upload.AnalyzedFile;
import io.gridmate.pipeline.upload.Announcer;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.exception.SdkServiceException;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequestEntry;
import software.amazon.awssdk.services.eventbridge.model.PutEventsResponse;

/**
 * Announces results on EventBridge. The SDK retries a failed call a few times, but it gives up on throttling too soon, and
 * never retries an entry that fails inside a call that succeeds.
 */
public record EventBus(AwsClients clients, String name) implements Announcer {
    public static final String SOURCE = "gridmate";

    private static final int TRIES_OF_AN_ENTRY = 5;

    /** A quota is shared by all the workers, so throttling may take this long to pass. */
    private static final Duration THROTTLING_PATIENCE = Duration.ofMinutes(1);

    private static final BackoffStrategy PAUSES =
            BackoffStrategy.exponentialDelay(Duration.ofMillis(40), Duration.ofSeconds(4));

    @Override
    public void announce(AnalyzedFile result, Deadline deadline) throws IOException {
        PutEventsRequestEntry entry = PutEventsRequestEntry.builder()
                .eventBusName(name)
                .source(SOURCE)
                .detailType("File Analyzed")
                .detail(result.toJson().toString())
                .build();
        Deadline patience = Deadline.in(THROTTLING_PATIENCE);
        for (int tries = 1; ; tries++) {
            Optional<String> error = send(entry);
            if (error.isEmpty()) {
                return;
            }
            Duration pause = PAUSES.computeDelay(tries + 1);
            if (!error.get().contains("Throttl")) {
                if (tries >= TRIES_OF_AN_ENTRY) {
                    throw new IOException("PutEvents failed: " + error.get());
                }
            } else if (patience.hasPassed() || deadline.left().compareTo(pause) < 0) {
                throw new IOException(
                        "PutEvents is throttled; raise EventBridge's quota for it, or lower UploadConcurrency and BulkConcurrency: "
                                + error.get());
            }
            Threads.sleep(pause.toMillis());
        }
    }

    /** The error, if another try may get past it. */
    private Optional<String> send(PutEventsRequestEntry entry) throws IOException {
        try {
            PutEventsResponse reply = clients.events().putEvents(call -> call.entries(entry));
            return Objects.equals(reply.failedEntryCount(), 0)
                    ? Optional.empty()
                    : Optional.of(reply.entries().toString());
        } catch (SdkException fault) {
            if (fault instanceof SdkServiceException refusal && refusal.isThrottlingException()) {
                return Optional.of("ThrottlingException: " + fault.getMessage());
            }
            throw new IOException("PutEvents failed: " + fault.getMessage(), fault);
        }
    }
}
