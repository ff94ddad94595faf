package io.gridmate.lambda.internal.aws;

import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.upload.Announcer;
import io.gridmate.pipeline.internal.upload.Receipt;
import java.io.IOException;
import java.util.List;

/** Announces results on EventBridge. */
public record EventBus(JsonApi api, String name) implements Announcer {
    public static final JsonApi.Service SERVICE =
            new JsonApi.Service("events", "AWSEvents", "1.1", "AWS_ENDPOINT_URL_EVENTBRIDGE");
    public static final String SOURCE = "gridmate";

    @Override
    public void announce(Receipt receipt) throws IOException {
        Json entry = Json.object()
                .with("EventBusName", name)
                .with("Source", SOURCE)
                .with("DetailType", "File Analyzed")
                .with("Detail", receipt.toJson().toString());
        Json request = Json.object().with("Entries", List.of(entry));
        api.call("PutEvents", request, reply -> reply.get("FailedEntryCount").is(0L));
    }
}
