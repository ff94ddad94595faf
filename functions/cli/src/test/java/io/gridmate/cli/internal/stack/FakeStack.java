package io.gridmate.cli.internal.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.fake.Reply;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A stack whose worker never runs, in an account with a quota of 10. This JVM's AWS clients reach only it. */
final class FakeStack implements AutoCloseable {
    private static final String DESCRIPTION = """
            <DescribeStacksResponse><DescribeStacksResult><Stacks><member>
              <Parameters><member><ParameterKey>ExcludeKeys</ParameterKey><ParameterValue>*.md</ParameterValue></member>
                <member><ParameterKey>MetadataPrefix</ParameterKey><ParameterValue>gm-</ParameterValue></member></Parameters>
              <Outputs>
                <member><OutputKey>BoardsBucket</OutputKey><OutputValue>boards</OutputValue></member>
                <member><OutputKey>ResultsBucket</OutputKey><OutputValue>results</OutputValue></member>
                <member><OutputKey>AnalyzeFunction</OutputKey><OutputValue>analyze</OutputValue></member>
                <member><OutputKey>DeadLetterQueueUrl</OutputKey><OutputValue>dead</OutputValue></member>
                <member><OutputKey>BulkStateMachineArn</OutputKey><OutputValue>bulk</OutputValue></member>
              </Outputs>
            </member></Stacks></DescribeStacksResult></DescribeStacksResponse>""";
    private static final Map<String, String> ANSWER_BY_PATH = Map.of(
            "account-settings", "{\"AccountLimit\":{\"UnreservedConcurrentExecutions\":10}}",
            "event-source-mappings",
                    "{\"EventSourceMappings\":[{\"State\":\"Enabled\",\"ScalingConfig\":{\"MaximumConcurrency\":50}}]}",
            "analyze", """
                    {"Configuration":{"FunctionName":"analyze","LoggingConfig":{"LogGroup":"lines"},
                     "Environment":{"Variables":{"BOARDS_BUCKET":"boards","RESULTS_BUCKET":"results"}}}}""");

    final FakeAws aws = new FakeAws();
    /** The function's replies, in order. */
    final Queue<Reply> invocations = new ConcurrentLinkedQueue<>();

    private final HttpServer lambdaAndCloudFormation = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private final Map<String, String> properties;

    FakeStack() throws IOException {
        lambdaAndCloudFormation.createContext("/", this::serve);
        lambdaAndCloudFormation.start();
        String endpoint =
                "http://127.0.0.1:" + lambdaAndCloudFormation.getAddress().getPort();
        properties = Map.of(
                "aws.endpointUrl",
                aws.endpoint().toString(),
                "aws.endpointUrlLambda",
                endpoint,
                "aws.endpointUrlCloudFormation",
                endpoint,
                "aws.region",
                "us-east-1",
                "aws.accessKeyId",
                "test",
                "aws.secretAccessKey",
                "test");
        properties.forEach(System::setProperty);
        aws.answer("FilterLogEvents", call -> Reply.ok("{\"events\":[]}"));
        aws.answer("DescribeEventBus", call -> Reply.ok("{}"));
        aws.answer("GetQueueAttributes", call -> Reply.ok("{\"Attributes\":{\"ApproximateNumberOfMessages\":\"3\"}}"));
        aws.answer("DescribeStateMachine", call -> Reply.ok("""
                {"definition":"{\\"States\\":{\\"Begin\\":{\\"Parameters\\":{\\"concurrency\\":\\"50\\"}}}}"}"""));
        aws.answer("StartExecution", call -> Reply.ok("{\"executionArn\":\"probe\"}"));
        aws.answer(
                "DescribeExecution", call -> Reply.ok("{\"status\":\"SUCCEEDED\",\"output\":\"{\\\"first\\\":1}\"}"));
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getRequestBody().readAllBytes();
            String last =
                    exchange.getRequestURI().getPath().replaceFirst("/$", "").replaceFirst(".*/", "");
            Reply reply = last.equals("invocations")
                    ? invocations.remove()
                    : Reply.ok(ANSWER_BY_PATH.getOrDefault(last, DESCRIPTION));
            reply.headers().forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(reply.status(), reply.body().length);
            exchange.getResponseBody().write(reply.body());
        }
    }

    static Reply functionError(String message) {
        byte[] body = ("{\"errorMessage\":\"" + message + "\"}").getBytes(UTF_8);
        return new Reply(200, Map.of("X-Amz-Function-Error", "Unhandled"), body);
    }

    static Reply refusal(String exception) {
        return new Reply(400, Map.of("x-amzn-ErrorType", exception), "{}".getBytes(UTF_8));
    }

    @Override
    public void close() {
        properties.keySet().forEach(System::clearProperty);
        lambdaAndCloudFormation.stop(0);
        aws.close();
    }
}
