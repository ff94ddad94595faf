package io.gridmate.cli.internal.stack;

import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.StackSettings;
import java.io.IOException;
import java.util.Optional;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.FunctionConfiguration;
import software.amazon.awssdk.services.lambda.model.InvokeResponse;
import software.amazon.awssdk.services.lambda.model.ResourceConflictException;
import software.amazon.awssdk.services.lambda.model.SnapStartNotReadyException;

/** The version of the analyze function that gets the uploads. */
record LiveFunction(LambdaClient lambda, FunctionConfiguration configuration) {
    private static final String ALIAS = "live";

    static LiveFunction named(String name, LambdaClient lambda) {
        return new LiveFunction(
                lambda,
                lambda.getFunction(call -> call.functionName(name).qualifier(ALIAS))
                        .configuration());
    }

    String aliasName() {
        return configuration.functionName() + ":" + ALIAS;
    }

    /** The settings that the function really runs with, even if someone has changed them by hand. */
    StackSettings settings() throws IOException {
        if (configuration.environment().error() != null) {
            throw new IOException(configuration.environment().error().message());
        }
        return new StackSettings(configuration.environment().variables());
    }

    /** Throws the function's own error. An idle function may first need a new snapshot, and this waits for it. */
    Json invoke(Json request, Polling polling) throws IOException {
        InvokeResponse response = polling.await(() -> invokeIfReady(request))
                .orElseThrow(() -> new IOException("Lambda is still making its snapshot after " + polling));
        Json reply = Json.parse(response.payload().asByteArray());
        if (response.functionError() == null) {
            return reply;
        }
        throw new IOException(reply.get("errorMessage").textOr(reply.toString()));
    }

    private Optional<InvokeResponse> invokeIfReady(Json request) {
        try {
            return Optional.of(lambda.invoke(call -> call.functionName(configuration.functionName())
                    .qualifier(ALIAS)
                    .payload(SdkBytes.fromByteArray(request.bytes()))));
        } catch (SnapStartNotReadyException | ResourceConflictException notReady) {
            return Optional.empty();
        }
    }
}
