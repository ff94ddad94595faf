package io.gridmate.lambda.internal.aws;

import io.gridmate.pipeline.internal.analysis.Threads;
import io.gridmate.pipeline.internal.upload.Announcer;
import io.gridmate.pipeline.internal.upload.StoredResult;
import java.io.IOException;
import java.util.concurrent.Future;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequestEntry;
import software.amazon.awssdk.services.eventbridge.model.PutEventsResponse;

/** Announces results on EventBridge. */
public final class EventBus implements Announcer {
    public static final String SOURCE = "gridmate";

    private final String name;
    private final Future<EventBridgeClient> client;

    /** The client is made on another thread, since a cold start has a file to analyze before it needs one. */
    public EventBus(AwsClients clients, String name) {
        this.name = name;
        this.client = Threads.pool("events", 1).submit(() -> clients.build(EventBridgeClient.builder(), "EVENTBRIDGE"));
    }

    @Override
    public void announce(StoredResult result) throws IOException {
        PutEventsRequestEntry event = PutEventsRequestEntry.builder()
                .eventBusName(name)
                .source(SOURCE)
                .detailType("File Analyzed")
                .detail(result.toJson().toString())
                .build();
        try {
            PutEventsResponse reply = Threads.await(client).putEvents(request -> request.entries(event));
            if (!Integer.valueOf(0).equals(reply.failedEntryCount())) {
                throw new IOException("PutEvents failed: " + reply.entries());
            }
        } catch (SdkException fault) {
            throw new IOException("PutEvents failed: " + fault.getMessage(), fault);
        }
    }
}
