package io.gridmate.lambda.internal.aws;

import io.gridmate.pipeline.internal.analysis.Deadline;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.upload.Announcer;
import io.gridmate.pipeline.internal.upload.StoredResult;
import java.io.IOException;
import java.util.List;
import software.amazon.awssdk.regions.servicemetadata.EventsServiceMetadata;

/** Announces results on EventBridge. */
public record EventBus(AwsClients clients, String name) implements Announcer {
    public static final String SOURCE = "gridmate";

    private static final JsonApi.Service SERVICE = new JsonApi.Service(
            "events", "AWSEvents", "1.1", "AWS_ENDPOINT_URL_EVENTBRIDGE", EventsServiceMetadata::new);

    @Override
    public void announce(StoredResult result, Deadline deadline) throws IOException {
        Json entry = Json.object()
                .with("EventBusName", name)
                .with("Source", SOURCE)
                .with("DetailType", "File Analyzed")
                .with("Detail", result.toJson().toString());
        Json request = Json.object().with("Entries", List.of(entry));
        try {
            new JsonApi(SERVICE, clients)
                    .call(
                            "PutEvents",
                            request,
                            reply -> reply.get("FailedEntryCount").number() == 0,
                            deadline);
        } catch (JsonApi.Throttled throttled) {
            throw new IOException(
                    "PutEvents is throttled; raise EventBridge's quota for it, or lower UploadConcurrency and BulkConcurrency: "
                            + throttled.getMessage(),
                    throttled);
        }
    }
}
