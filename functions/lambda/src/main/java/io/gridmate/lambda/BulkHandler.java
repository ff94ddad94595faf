package io.gridmate.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.lambda.internal.BulkFunction;
import io.gridmate.lambda.internal.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The Bulk function: runs the steps of the state machine in {@code docs/jobs.md}, and takes no other caller. */
public final class BulkHandler implements RequestStreamHandler {
    private final RequestStreamHandler function = new BulkFunction(Sandbox.start());

    /** Lambda calls this once for each sandbox. */
    public BulkHandler() {}

    @Override
    public void handleRequest(InputStream event, OutputStream reply, Context context) throws IOException {
        function.handleRequest(event, reply, context);
    }
}
