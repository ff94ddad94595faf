package io.gridmate.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Map;

/** The least that a Lambda runtime does: makes the handler by name, gives it standard input, and prints its reply. */
public final class OneShotRuntime {
    private OneShotRuntime() {}

    public static void main(String[] args) throws Exception {
        RequestStreamHandler handler =
                (RequestStreamHandler) Class.forName(args[0]).getConstructor().newInstance();
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        handler.handleRequest(System.in, reply, context(Duration.ofMinutes(2)));
        reply.writeTo(System.out);
        System.out.flush();
    }

    static Context context(Duration time) {
        Map<String, Object> answers = Map.of(
                "getFunctionName", "analyze",
                "getAwsRequestId", "request-1",
                "getRemainingTimeInMillis", (int) time.toMillis());
        return (Context) Proxy.newProxyInstance(
                Context.class.getClassLoader(),
                new Class<?>[] {Context.class},
                (proxy, method, arguments) -> answers.get(method.getName()));
    }
}
