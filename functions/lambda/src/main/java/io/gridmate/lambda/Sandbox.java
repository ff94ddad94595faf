package io.gridmate.lambda;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Release;
import io.gridmate.pipeline.analysis.SolverPool;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Clients;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.StackSettings;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** What outlives one invocation: settings, clients and the threads that do the work. */
final class Sandbox {
    /** A read gives up after 30 idle seconds by itself. This also ends a write that S3 has stopped taking. */
    private static final Duration LONGEST_S3_CALL = Duration.ofMinutes(2);

    final StackSettings settings;
    final AwsClients clients;
    final Queues queues;
    final PrintStream stdout;
    /** The stack's default options. */
    final Options options;
    /** Files are taken one at a time, but one that is stuck keeps its thread, so the next needs another. */
    final ExecutorService workers = Executors.newCachedThreadPool(Threads.daemons("worker"));

    private final SolverPool solvers;

    /** Throws for a wrong setting. That fails the function's start, and with SnapStart its deployment. */
    Sandbox(Map<String, String> environment, S3Client s3, SdkHttpClient http, PrintStream stdout) {
        this.settings = new StackSettings(environment);
        this.clients = new AwsClients(settings, s3, http);
        this.queues = new Queues(clients.sqs, settings);
        this.stdout = stdout;
        this.options = settings.options();
        this.solvers = new SolverPool(Runtime.getRuntime().availableProcessors(), options.limits());
        settings.checkLayout();
    }

    /** Sets up from this process's environment. Nothing here calls AWS or fetches credentials. */
    static Sandbox start() {
        SdkHttpClient http = UrlConnectionHttpClient.create();
        boolean ownEndpoint =
                AwsClients.ownEndpoint(new StackSettings(System.getenv()), "S3").isPresent();
        S3ClientBuilder s3 = S3Clients.builder(System.getenv(), ownEndpoint).httpClient(http);
        s3.overrideConfiguration(s3.overrideConfiguration().toBuilder()
                .apiCallAttemptTimeout(LONGEST_S3_CALL)
                .build());
        Sandbox sandbox = new Sandbox(System.getenv(), s3.build(), http, System.out);
        if (sandbox.startType().equals("snap-start") || sandbox.startType().equals("provisioned-concurrency")) {
            Priming.rehearse(); // Nobody is waiting for this kind of start.
        }
        new Log(System.out, Optional.empty()).write(Log.Level.INFO, "started", sandbox.about());
        return sandbox;
    }

    /** What an operator needs to know of the running function. */
    Json about() {
        // HotSpot calls itself a client when it will never go past its first compiler.
        boolean firstCompilerOnly = System.getProperty("java.vm.info", "").contains("emulated-client");
        return Json.object()
                .with("release", Release.VERSION)
                .with("java", System.getProperty("java.version", ""))
                .with("jitLevel", firstCompilerOnly ? 1 : 4)
                .with("startType", startType())
                .with("threads", solvers.threads())
                .with("heapBytes", Runtime.getRuntime().maxMemory())
                .with("boardHeapBytes", options.limits().boardHeap());
    }

    UploadPipeline uploads() {
        EventBus events = new EventBus(clients, settings.find("EventBus").orElse("default"));
        return new UploadPipeline(new S3Objects(clients.s3), settings.layout(), options, solvers, events);
    }

    private String startType() {
        return settings.find("AWS_LAMBDA_INITIALIZATION_TYPE").orElse("on-demand");
    }
}
