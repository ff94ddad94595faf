package io.gridmate.acceptance.rig;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridmate.acceptance.proxy.Proxy;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.StackResource;
import software.amazon.awssdk.services.kms.KmsClient;
import software.amazon.awssdk.services.kms.model.Tag;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.sqs.SqsClient;

/** The deployed template, with a proxy between its functions and the services. */
public final class Stack implements AutoCloseable {
    /** The stack's {@code KmsKeyArn}. LocalStack encrypts nothing with it, but the roles and {@code doctor} name it. */
    public static final String KEY = "arn:aws:kms:us-east-1:000000000000:key/11111111-2222-3333-4444-555555555555";

    public static final String BOUNDARY = "arn:aws:iam::aws:policy/PowerUserAccess";

    private static final String CLOSED_PORT = "http://127.0.0.1:1";
    private static final String SOURCE_BUCKET = "existing-boards";
    private static final String OUTPUT_BUCKET = "job-output";

    private final Proxy proxy;
    private final RigProcess rig;
    private final S3Client s3;
    private final SqsClient sqs;
    private final Map<String, String> resources;

    Stack(Proxy proxy) throws IOException, InterruptedException {
        this.proxy = proxy;
        rig = new RigProcess(
                "--function-endpoint=" + proxy.endpoint(),
                "--parameter=SourceBuckets=another-source," + SOURCE_BUCKET,
                "--parameter=OutputBuckets=" + OUTPUT_BUCKET,
                "--parameter=KmsKeyArn=" + KEY,
                "--parameter=ExcludeKeys=*.md drafts/",
                "--parameter=PermissionsBoundaryArn=" + BOUNDARY,
                "--parameter=VpcSubnetIds=subnet-0a,subnet-0b",
                "--parameter=VpcSecurityGroupIds=sg-0c",
                "--parameter=Tracing=true",
                "--parameter=Dashboard=true",
                "--parameter=HttpApi=true",
                "--parameter=HttpOrigins=https://example.com,http://localhost:8080",
                "--parameter=BulkConcurrency=2");
        proxy.forwardTo(URI.create(variable("AWS_ENDPOINT_URL")));
        s3 = client(S3Client.builder());
        sqs = client(SqsClient.builder());
        s3.createBucket(create -> create.bucket(SOURCE_BUCKET));
        s3.createBucket(create -> create.bucket(OUTPUT_BUCKET));
        Tag chosenId = Tag.builder()
                .tagKey("_custom_id_")
                .tagValue(KEY.substring(KEY.indexOf('/') + 1))
                .build();
        client(KmsClient.builder()).createKey(create -> create.tags(chosenId));
        resources = client(CloudFormationClient.builder())
                .describeStackResources(describe -> describe.stackName("gridmate"))
                .stackResources()
                .stream()
                .collect(toMap(StackResource::logicalResourceId, StackResource::physicalResourceId));
    }

    public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C client(B builder) {
        return builder.endpointOverride(URI.create(variable("AWS_ENDPOINT_URL")))
                .region(Region.of(variable("AWS_REGION")))
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
                .httpClient(UrlConnectionHttpClient.create())
                .build();
    }

    /** What the rig tells its command. */
    public String variable(String name) {
        return Objects.requireNonNull(rig.environment().get(name), name);
    }

    /** The name that the template's resource was given. */
    public String resource(String logicalId) {
        return Objects.requireNonNull(resources.get(logicalId), logicalId);
    }

    public Proxy proxy() {
        return proxy;
    }

    public Bucket boards() {
        return new Bucket(s3, variable("BOARDS_BUCKET"));
    }

    public Bucket results() {
        return new Bucket(s3, variable("RESULTS_BUCKET"));
    }

    /** A bucket outside the stack, named in {@code SourceBuckets}. */
    public Bucket source() {
        return new Bucket(s3, SOURCE_BUCKET);
    }

    /** A bucket outside the stack, named in {@code OutputBuckets}. */
    public Bucket output() {
        return new Bucket(s3, OUTPUT_BUCKET);
    }

    public MessageQueue uploads() {
        return new MessageQueue(sqs, resource("UploadQueue"));
    }

    public MessageQueue deadLetters() {
        return new MessageQueue(sqs, variable("DEAD_LETTER_QUEUE_URL"));
    }

    /** Runs a command as {@code infra/localstack run} would, behind a dead proxy so that a stray call reaches nothing. */
    public Program run(Object... command) {
        Map<String, String> environment = new HashMap<>(rig.environment());
        for (String name : List.of("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY")) {
            environment.put(name, CLOSED_PORT);
        }
        environment.put("no_proxy", "127.0.0.1");
        return Program.run(
                environment, Stream.concat(Stream.of("env"), Stream.of(command)).toArray());
    }

    /** Runs the built command line. */
    public Program gridmate(Object... arguments) {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin/java"),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "functions/cli/target/gridmate.jar");
        return run(Stream.concat(java, Stream.of(arguments)).toArray());
    }

    /** Makes a message whose try fails come again after so long, whatever pause the function asks for. */
    public void retryAfter(int seconds) {
        uploads().retryAfter(seconds);
        proxy.shortenPausesTo(seconds);
    }

    /** Waits until no message is left and no worker has called a service for a while. */
    public void awaitQuiet() {
        await("a quiet queue")
                .atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofMillis(100))
                .during(Duration.ofMillis(1000))
                .until(() -> uploads().size() == 0 && proxy.isIdle());
    }

    /** Moves the dead letters back, as docs/operating.md says to, and waits for their results. */
    public void redrive() {
        if (deadLetters().size() > 0) {
            sqs.startMessageMoveTask(move ->
                    move.sourceArn(deadLetters().arn()).destinationArn(uploads().arn()));
            await("an empty dead-letter queue").until(() -> deadLetters().size() == 0);
            awaitQuiet();
            assertThat(deadLetters().drain()).as("dead letters after a redrive").isEmpty();
        }
    }

    String functionLogs() {
        return Stream.of("AnalyzeLogs", "BulkLogs", "HttpLogs")
                .map(logs -> "--log-group-name=" + resource(logs))
                .map(group ->
                        run("aws", "logs", "filter-log-events", group, "--query=events[].[message]", "--output=text"))
                .map(Program::out)
                .collect(joining());
    }

    public List<ProcessHandle> processes() {
        return rig.processes().toList();
    }

    /** Kills the JVM that made a call. Its temporary folder, named on its command line, is named after it. */
    public void kill(String worker) {
        rig.processes()
                .filter(process -> process.info().commandLine().orElse("").contains("worker-" + worker))
                .findAny()
                .orElseThrow(() -> new IllegalStateException("no JVM for worker " + worker))
                .destroyForcibly();
    }

    @Override
    public void close() throws IOException {
        try (proxy) {
            rig.stop();
        }
    }
}
