package io.gridmate.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.gridmate.lambda.internal.Sandbox;
import io.gridmate.lambda.internal.http.HttpFunction;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The function behind the stack's URL: answers the routes in {@code docs/http.md}. */
public final class HttpHandler implements RequestStreamHandler {
    private final HttpFunction routes = new HttpFunction(Sandbox.start());

    /** Lambda calls this once for each sandbox. */
    public HttpHandler() {}

    @Override
    public void handleRequest(InputStream request, OutputStream reply, Context context) throws IOException {
        routes.handleRequest(request, reply, context);
    }
}
