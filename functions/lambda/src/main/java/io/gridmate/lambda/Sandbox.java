package io.gridmate.lambda;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Release;
import io.gridmate.pipeline.analysis.SolverPool;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.StackSettings;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.S3Configuration;
import software.amazon.awssdk.services.s3.S3ServiceClientConfiguration;
import software.amazon.awssdk.services.s3.presigner.S3Presigner;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.utils.Lazy;

/** What outlives one invocation: settings, clients and the threads that do the work. */
final class Sandbox {
    /** A read gives up after 30 idle seconds by itself. This also ends a write that S3 has stopped taking. */
    private static final Duration LONGEST_S3_CALL = Duration.ofMinutes(2);

    /** A message whose pause cannot be set waits half an hour for its next delivery, so a few more tries are worth while. */
    private static final int TRIES = 5;

    final StackSettings settings;
    final S3Objects s3;
    final Queues queues;
    final PrintStream stdout;
    /** The stack's default options. */
    final Options options;
    /** Files are taken one at a time, but one that is stuck keeps its thread, so the next needs another. */
    final ExecutorService workers = Executors.newCachedThreadPool(Threads.daemons("worker"));

    private final SolverPool solvers;
    private final EventBus events;

    /** Throws for a wrong setting. That fails the function's start, and with SnapStart its deployment. */
    Sandbox(Map<String, String> environment, S3Client s3, SdkHttpClient http, PrintStream stdout) {
        this.settings = new StackSettings(environment);
        this.s3 = new S3Objects(s3);
        this.queues = new Queues(new Lazy<>(() -> client(SqsClient.builder().httpClient(http), "SQS")), settings);
        this.events = new EventBus(
                new Lazy<>(() -> client(EventBridgeClient.builder().httpClient(http), "EVENTBRIDGE")),
                settings.eventBus());
        this.stdout = stdout;
        this.options = settings.options();
        this.solvers = new SolverPool(Runtime.getRuntime().availableProcessors(), options.limits());
        settings.checkLayout();
    }

    /**
     * Sets up from this process's environment. Nothing here calls AWS or fetches credentials.
     *
     * @param ifAwaited runs first, if a caller is waiting for this start
     */
    static Sandbox start(Runnable ifAwaited) {
        StackSettings settings = new StackSettings(System.getenv());
        boolean inAdvance = List.of("snap-start", "provisioned-concurrency").contains(startType(settings));
        if (!inAdvance) {
            ifAwaited.run();
        }
        SdkHttpClient http = UrlConnectionHttpClient.create();
        boolean ownEndpoint = settings.endpoint("S3").isPresent();
        S3ClientBuilder s3 =
                S3Objects.clientBuilder(System.getenv(), ownEndpoint).httpClient(http);
        s3.overrideConfiguration(s3.overrideConfiguration().toBuilder()
                .apiCallAttemptTimeout(LONGEST_S3_CALL)
                .build());
        Sandbox sandbox = new Sandbox(System.getenv(), s3.build(), http, System.out);
        if (inAdvance) {
            Priming.rehearse();
        }
        new Log(System.out, Optional.empty()).write(Log.Level.INFO, "started", sandbox.about());
        return sandbox;
    }

    /** What an operator needs to know of the running function. */
    Json about() {
        // HotSpot calls itself a client when it will never go past its first compiler.
        boolean firstCompilerOnly = System.getProperty("java.vm.info", "").contains("emulated-client");
        return Json.object("release", Release.VERSION)
                .with("java", System.getProperty("java.version", ""))
                .with("jitLevel", firstCompilerOnly ? 1 : 4)
                .with("startType", startType(settings))
                .with("threads", solvers.threads())
                .with("heapBytes", Runtime.getRuntime().maxMemory())
                .with("boardHeapBytes", options.limits().boardHeap());
    }

    UploadPipeline uploads() {
        return new UploadPipeline(s3, settings.layout(), options, solvers, events);
    }

    /** Signs as the S3 client would. Like that client, it fetches credentials only when it needs them. */
    S3Presigner signer() {
        S3ServiceClientConfiguration client = s3.client().serviceClientConfiguration();
        S3Presigner.Builder signer =
                S3Presigner.builder().region(client.region()).credentialsProvider(client.credentialsProvider());
        S3Configuration pathStyle =
                S3Configuration.builder().pathStyleAccessEnabled(true).build();
        settings.endpoint("S3").ifPresent(own -> signer.endpointOverride(own).serviceConfiguration(pathStyle));
        return signer.build();
    }

    /** The other clients have the S3 client's region and credentials, and are made on first use. */
    private <B extends AwsClientBuilder<B, C>, C> C client(B builder, String service) {
        S3ServiceClientConfiguration first = s3.client().serviceClientConfiguration();
        settings.endpoint(service).ifPresent(builder::endpointOverride);
        builder.overrideConfiguration(calls -> calls.retryStrategy(retry -> retry.maxAttempts(TRIES)));
        return builder.region(first.region())
                .credentialsProvider(first.credentialsProvider())
                .build();
    }

    private static String startType(StackSettings settings) {
        return settings.find("AWS_LAMBDA_INITIALIZATION_TYPE").orElse("on-demand");
    }
}
