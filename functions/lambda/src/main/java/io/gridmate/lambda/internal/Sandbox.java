package io.gridmate.lambda.internal;

import com.amazonaws.services.lambda.runtime.Context;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.lambda.internal.aws.AwsClients;
import io.gridmate.lambda.internal.aws.EventBus;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.lambda.internal.run.Log;
import io.gridmate.pipeline.internal.analysis.Release;
import io.gridmate.pipeline.internal.analysis.SolverPool;
import io.gridmate.pipeline.internal.analysis.Threads;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.S3Clients;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.upload.UploadLayout;
import io.gridmate.pipeline.internal.upload.UploadPipeline;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;

/** What outlives one invocation: settings, clients and the threads that do the work. */
public final class Sandbox {
    private final AwsClients clients;
    private final PrintStream stdout;
    private final Options options;
    private final EventBus events;
    private final SolverPool solvers;

    /** A single thread, so that two files never share the heap, even when one has outlived its invocation. */
    private final ExecutorService worker = Threads.pool("worker", 1);

    public Sandbox(Map<String, String> environment, S3Client s3, SdkHttpClient http, PrintStream stdout) {
        this.clients = new AwsClients(environment, s3, http);
        this.stdout = stdout;
        Options stated = Options.defaults();
        for (Option option : List.of(Option.FREE, Option.TRAP)) {
            Optional<String> symbols = setting(option.name() + "_SYMBOLS");
            stated = symbols.isPresent() ? stated.with(option, symbols.get()) : stated;
        }
        this.options = stated;
        this.events = new EventBus(clients, setting("EVENT_BUS").orElse("default"));
        this.solvers = new SolverPool(1, options.limits());
    }

    /** Sets up from this process's environment. Nothing here calls AWS or fetches credentials. */
    public static Sandbox start() {
        Threads.pool("priming", 1).execute(Priming::loadSolver);
        Sandbox sandbox =
                new Sandbox(System.getenv(), S3Clients.create(), UrlConnectionHttpClient.create(), System.out);
        String startType = sandbox.setting("AWS_LAMBDA_INITIALIZATION_TYPE").orElse("on-demand");
        if (startType.equals("snap-start") || startType.equals("provisioned-concurrency")) {
            Priming.rehearse(); // Nobody is waiting for this kind of start.
        }
        // HotSpot calls itself a client when it will never go past its first compiler.
        boolean firstCompilerOnly = System.getProperty("java.vm.info", "").contains("emulated-client");
        Json facts = Json.object()
                .with("release", Release.VERSION)
                .with("java", System.getProperty("java.version", ""))
                .with("jitLevel", firstCompilerOnly ? 1 : 4)
                .with("startType", startType)
                .with("heapBytes", Runtime.getRuntime().maxMemory())
                .with("boardHeapBytes", sandbox.options.limits().boardHeap());
        new Log(System.out, Optional.empty()).write(Log.Level.INFO, "started", facts);
        return sandbox;
    }

    public Invocation invocation(Context context) {
        return invocation(
                Objects.requireNonNullElse(context.getFunctionName(), "unnamed"),
                Objects.requireNonNullElse(context.getAwsRequestId(), ""),
                Duration.ofMillis(context.getRemainingTimeInMillis()));
    }

    Invocation invocation(String function, String requestId, Duration time) {
        return new Invocation(function, requestId, time, worker, this::uploads, stdout);
    }

    public PrintStream stdout() {
        return stdout;
    }

    public AwsClients clients() {
        return clients;
    }

    /** The stack's default options. */
    public Options options() {
        return options;
    }

    /** A board in a request needs no buckets, so they are not looked for until now. */
    public UploadLayout layout() {
        return new UploadLayout(required("BOARDS_BUCKET"), required("RESULTS_BUCKET"));
    }

    UploadPipeline uploads() {
        return new UploadPipeline(new S3Objects(clients.s3()), layout(), options, solvers, events);
    }

    /** An environment variable, unless it is empty. */
    public Optional<String> setting(String name) {
        return Optional.ofNullable(clients.environment().get(name)).filter(value -> !value.isEmpty());
    }

    private String required(String name) {
        return setting(name).orElseThrow(() -> new IllegalStateException("the function's environment lacks " + name));
    }
}
