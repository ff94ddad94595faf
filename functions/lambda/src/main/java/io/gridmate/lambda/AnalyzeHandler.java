package io.gridmate.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.lambda.internal.AnalyzeFunction;
import io.gridmate.lambda.internal.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The Analyze function: takes any event in {@code docs/pipeline.md}, and is set up by environment variables. */
public final class AnalyzeHandler implements RequestStreamHandler {
    private final RequestStreamHandler function = new AnalyzeFunction(Sandbox.start());

    /** Lambda calls this once for each sandbox. */
    public AnalyzeHandler() {}

    @Override
    public void handleRequest(InputStream event, OutputStream reply, Context context) throws IOException {
        function.handleRequest(event, reply, context);
    }
}
