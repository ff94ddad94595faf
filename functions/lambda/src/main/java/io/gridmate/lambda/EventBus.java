package io.gridmate.lambda;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.analysis.WorkFault.Kind;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.exception.SdkServiceException;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequestEntry;
import software.amazon.awssdk.services.eventbridge.model.PutEventsResponse;
import software.amazon.awssdk.utils.Lazy;

/**
 * Announces outcomes on EventBridge. The SDK retries a failed call a few times, but it gives up on throttling too soon, and
 * never retries an entry that fails inside a call that succeeds.
 */
record EventBus(Lazy<EventBridgeClient> client, String name) implements UploadPipeline.Announcer {
    static final String SOURCE = "gridmate";

    private static final int TRIES_OF_AN_ENTRY = 5;

    /** A quota is shared by all the workers, so throttling may take this long to pass. A job has no queue to wait in. */
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private static final BackoffStrategy PAUSES =
            BackoffStrategy.exponentialDelayWithoutJitter(Duration.ofMillis(40), Duration.ofSeconds(4));

    @Override
    public void announce(String type, Json detail, Deadline deadline) throws IOException {
        boolean probe = detail.get("correlationId").textOr("").startsWith(UploadPipeline.PROBE);
        PutEventsRequestEntry entry = PutEventsRequestEntry.builder()
                .eventBusName(name)
                .source(SOURCE)
                .detailType(probe ? "Doctor Probe" : type)
                .detail(detail.toString())
                .build();
        Deadline patience = Deadline.in(PATIENCE);
        for (int tries = 1; ; tries++) {
            Optional<String> error = send(entry);
            if (error.isEmpty()) {
                return;
            }
            // Any other generator is frozen in a snapshot, so that all the workers would pause alike.
            Duration pause = Duration.ofMillis(
                    new SecureRandom().nextLong(PAUSES.computeDelay(tries + 1).toMillis()));
            boolean triedEnough = error.get().contains("Throttl") ? patience.hasPassed() : tries >= TRIES_OF_AN_ENTRY;
            if (triedEnough || deadline.left().compareTo(pause) < 0) {
                throw Kind.SERVICE.because(
                        "PutEvents keeps failing. If it is throttled, raise EventBridge's quota for it, or lower"
                                + " UploadConcurrency and BulkConcurrency: " + error.get());
            }
            Threads.sleep(pause.toMillis());
        }
    }

    /** The error, if another try may get past it. */
    private Optional<String> send(PutEventsRequestEntry entry) throws IOException {
        try {
            PutEventsResponse reply = client.getValue().putEvents(call -> call.entries(entry));
            return Objects.equals(reply.failedEntryCount(), 0)
                    ? Optional.empty()
                    : Optional.of(reply.entries().toString());
        } catch (SdkException fault) {
            if (fault instanceof SdkServiceException refusal && refusal.isThrottlingException()) {
                return Optional.of("ThrottlingException: " + fault.getMessage());
            }
            boolean denied = fault instanceof AwsServiceException refusal
                    && "AccessDeniedException".equals(refusal.awsErrorDetails().errorCode());
            throw (denied ? Kind.FORBIDDEN : Kind.SERVICE).because("PutEvents failed: " + fault.getMessage(), fault);
        }
    }
}
