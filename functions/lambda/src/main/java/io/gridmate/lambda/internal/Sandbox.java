package io.gridmate.lambda.internal;

import com.amazonaws.services.lambda.runtime.Context;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.lambda.internal.aws.AwsClients;
import io.gridmate.lambda.internal.aws.EventBus;
import io.gridmate.lambda.internal.run.Invocation;
import io.gridmate.lambda.internal.run.Log;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.analysis.Release;
import io.gridmate.pipeline.analysis.SolverPool;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Clients;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.UploadLayout;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** What outlives one invocation: settings, clients and the threads that do the work. */
public final class Sandbox {
    /** A read gives up after 30 idle seconds by itself. This also ends a write that S3 has stopped taking. */
    private static final Duration LONGEST_S3_CALL = Duration.ofMinutes(2);

    private final AwsClients clients;
    private final PrintStream stdout;
    private final Options options;
    private final Options keys;
    private final MetadataOptions metadata;
    private final SolverPool solvers;

    /** Files are taken one at a time, but one that is stuck keeps its thread, so the next needs another. */
    private final ExecutorService workers = Executors.newCachedThreadPool(Threads.daemons("worker"));

    /** Throws for a wrong setting. That fails the function's start, and with SnapStart its deployment. */
    public Sandbox(Map<String, String> environment, S3Client s3, SdkHttpClient http, PrintStream stdout) {
        this.clients = new AwsClients(environment, s3, http);
        this.stdout = stdout;
        Options free = with(Options.defaults(), Option.FREE, "FREE_SYMBOLS", "FreeSymbols");
        this.options = with(free, Option.TRAP, "TRAP_SYMBOLS", "TrapSymbols");
        Options included = with(Options.defaults(), Option.INCLUDE, "INCLUDE_KEYS", "IncludeKeys");
        this.keys = with(included, Option.EXCLUDE, "EXCLUDE_KEYS", "ExcludeKeys");
        this.metadata = MetadataOptions.of(environment);
        this.solvers = new SolverPool(Runtime.getRuntime().availableProcessors(), options.limits());
    }

    /** Sets up from this process's environment. Nothing here calls AWS or fetches credentials. */
    public static Sandbox start() {
        SdkHttpClient http = UrlConnectionHttpClient.create();
        S3ClientBuilder s3 = S3Clients.builder(System.getenv(), http);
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

    public Invocation invocation(Context context) {
        return invocation(
                Objects.requireNonNullElse(context.getFunctionName(), "unnamed"),
                Objects.requireNonNullElse(context.getAwsRequestId(), ""),
                Duration.ofMillis(context.getRemainingTimeInMillis()));
    }

    Invocation invocation(String function, String requestId, Duration time) {
        return new Invocation(function, requestId, time, workers, this::uploads, stdout);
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
        return new UploadLayout(clients.required("BOARDS_BUCKET"), clients.required("RESULTS_BUCKET"), keys, metadata);
    }

    UploadPipeline uploads() {
        EventBus events = new EventBus(clients, clients.setting("EVENT_BUS").orElse("default"));
        return new UploadPipeline(new S3Objects(clients.s3()), layout(), options, solvers, events);
    }

    private String startType() {
        return clients.setting("AWS_LAMBDA_INITIALIZATION_TYPE").orElse("on-demand");
    }

    private Options with(Options others, Option option, String variable, String parameter) {
        Optional<String> value = clients.setting(variable);
        if (value.isEmpty()) {
            return others;
        }
        try {
            return option.kind() == Option.Kind.LIST
                    ? UploadLayout.withGlobs(others, option, value.get())
                    : others.with(option, value.get());
        } catch (IllegalArgumentException wrong) {
            throw new IllegalStateException(
                    "the parameter " + parameter + " (" + variable + ") is wrong: " + wrong.getMessage(), wrong);
        }
    }
}
