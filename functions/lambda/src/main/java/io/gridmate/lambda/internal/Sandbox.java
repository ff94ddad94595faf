package io.gridmate.lambda.internal;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.lambda.internal.aws.EventBus;
import io.gridmate.lambda.internal.aws.JsonApi;
import io.gridmate.lambda.internal.aws.Queues;
import io.gridmate.lambda.internal.run.Log;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.Release;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.S3Clients;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.upload.Layout;
import io.gridmate.pipeline.internal.upload.UploadPipeline;
import java.io.PrintStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;

/**
 * What outlives one invocation: settings, clients and the thread that does the work.
 *
 * @param worker a single thread, so that two boards never share the heap, even when one has outlived its invocation
 */
public record Sandbox(
        Map<String, String> environment, S3Client s3, SdkHttpClient http, ExecutorService worker, PrintStream stdout) {

    /** Sets up from this process's environment. Nothing here calls AWS or fetches credentials. */
    public static Sandbox start() {
        Map<String, String> environment = System.getenv();
        ExecutorService worker = newWorker();
        worker.execute(Priming::loadSolver);
        Sandbox sandbox =
                new Sandbox(environment, S3Clients.create(), UrlConnectionHttpClient.create(), worker, System.out);
        String startType = environment.getOrDefault("AWS_LAMBDA_INITIALIZATION_TYPE", "on-demand");
        if (startType.equals("snap-start") || startType.equals("provisioned-concurrency")) {
            Priming.rehearse(worker); // Nobody is waiting for this kind of start.
        }
        // HotSpot calls itself a client when it will never go past its first compiler.
        boolean firstCompilerOnly = System.getProperty("java.vm.info", "").contains("emulated-client");
        Json facts = Json.object()
                .with("release", Release.VERSION)
                .with("java", System.getProperty("java.version", ""))
                .with("jitLevel", firstCompilerOnly ? 1 : 4)
                .with("startType", startType)
                .with("heapBytes", Runtime.getRuntime().maxMemory())
                .with("boardHeapBytes", Options.defaults().limits().boardHeap());
        new Log(System.out, Optional.empty()).write(Log.Level.INFO, "started", facts);
        return sandbox;
    }

    static ExecutorService newWorker() {
        return Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, "gridmate-worker");
            thread.setDaemon(true);
            return thread;
        });
    }

    UploadPipeline uploads() {
        EventBus bus = new EventBus(api(EventBus.SERVICE), setting("EVENT_BUS").orElse("default"));
        FileAnalyzer analyzer = new FileAnalyzer(readingDefaults());
        return new UploadPipeline(new S3Objects(s3), layout(), analyzer, bus);
    }

    Queues queues() {
        return new Queues(api(Queues.SERVICE));
    }

    private Layout layout() {
        return new Layout(required("BOARDS_BUCKET"), required("RESULTS_BUCKET"));
    }

    Options readingDefaults() {
        Options free = setting("FREE_SYMBOLS")
                .map(symbols -> Options.defaults().with(Option.FREE, symbols))
                .orElse(Options.defaults());
        return setting("TRAP_SYMBOLS")
                .map(symbols -> free.with(Option.TRAP, symbols))
                .orElse(free);
    }

    private JsonApi api(JsonApi.Service service) {
        Optional<String> endpoint = setting(service.endpointVariable()).or(() -> setting("AWS_ENDPOINT_URL"));
        return new JsonApi(service, endpoint, s3.serviceClientConfiguration(), http);
    }

    private Optional<String> setting(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    private String required(String name) {
        return setting(name).orElseThrow(() -> new IllegalStateException("the function's environment lacks " + name));
    }
}
