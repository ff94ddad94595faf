package io.gridmate.cli.internal.serve;

import static io.gridmate.pipeline.http.ApiLimits.MEBIBYTE;
import static io.gridmate.pipeline.http.ApiProblem.Kind.BUSY;
import static io.gridmate.pipeline.http.ApiProblem.Kind.FOREIGN_SITE;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.http.ApiLimits;
import io.gridmate.pipeline.http.ApiProblem;
import io.gridmate.pipeline.http.ApiReply;
import io.gridmate.pipeline.http.Router;
import io.gridmate.pipeline.http.Router.Route;
import io.gridmate.pipeline.io.Spool;
import io.gridmate.render.page.Page;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** The routes on the JDK's HTTP server, for the programs and the browser of this computer. */
public final class LocalServer implements AutoCloseable {
    static final int REQUESTS = 128;
    private static final int CONNECTIONS = 512;
    private static final int STOP_SECONDS = 5;
    private static final long BODY_BYTES = 64 * MEBIBYTE;
    private static final long REPLY_BYTES = 256 * MEBIBYTE;

    /** A solver beyond the first two is added only if each still gets this much heap. */
    private static final long SOLVER_HEAP = 512 * MEBIBYTE;

    /** Any port will do, since a tunnel may change it. */
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?");

    private final Duration time;
    private final PrintStream log;
    private final Router router;
    private final HttpServer server;
    private final Semaphore places = new Semaphore(REQUESTS);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1);

    /**
     * Starts to listen.
     *
     * @param port 0 for any free one
     * @param time how long a request may take to arrive, to wait for a solver, and to be solved
     * @param log where the server's own faults are written
     */
    public LocalServer(int port, Duration time, PrintStream log) throws IOException {
        this.time = time;
        this.log = log;
        router = new Router(limits(time), Options.defaults(), List.of(pageRoute()));
        timer.setRemoveOnCancelPolicy(true);
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        server = HttpServer.create(new InetSocketAddress(loopback, port), CONNECTIONS);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    /** Bounds what happens out of a handler's sight. The JDK reads these settings once, for all its servers. */
    static void limitConnectionsOfThisJvm(Duration time) {
        BiConsumer<String, Object> set = (name, value) -> System.getProperties().putIfAbsent(name, value.toString());
        set.accept("jdk.httpserver.maxConnections", CONNECTIONS);
        set.accept("sun.net.httpserver.maxReqHeaderSize", 32 << 10);
        set.accept("sun.net.httpserver.maxReqTime", 2 * time.toSeconds()); // For headers that never end.
        set.accept("sun.net.httpserver.maxRspTime", 3 * time.toSeconds()); // The wait, the work and the download.
        set.accept("sun.net.httpserver.nodelay", true); // Otherwise a reply's body waits 40 ms behind its headers.
    }

    private static ApiLimits limits(Duration time) {
        Limits heap = Limits.forHeap(Runtime.getRuntime().maxMemory() - 32 * MEBIBYTE); // Less the open requests.
        long solvers = Math.min(Runtime.getRuntime().availableProcessors(), heap.boardHeap() / SOLVER_HEAP);
        return new ApiLimits(BODY_BYTES, REPLY_BYTES, time, (int) Math.max(2, solvers), heap);
    }

    private static Route pageRoute() {
        Page page = Page.analysisBoard();
        byte[] html = page.html().getBytes(StandardCharsets.UTF_8);
        return new Route(
                "GET",
                "/",
                request -> ApiReply.of(200, "text/html; charset=utf-8", Spool.of(html))
                        .with("content-security-policy", page.policy() + "; frame-ancestors 'none'"));
    }

    /** The address, with a closing slash. */
    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    private void handle(HttpExchange http) throws IOException {
        TimedExchange exchange = new TimedExchange(http);
        // The timer's one thread must not write to a client, which could keep it waiting.
        Future<?> alarm = timer.schedule(
                () -> threads.execute(() -> exchange.giveUpOnBody(time)), time.toNanos(), TimeUnit.NANOSECONDS);
        try (exchange) {
            Optional<ApiProblem> objection = objectionTo(http.getRequestHeaders());
            if (objection.isPresent()) {
                exchange.send(objection.get().toReply());
            } else if (places.tryAcquire()) {
                try {
                    exchange.send(router.answer(exchange.request(), fault -> fault.printStackTrace(log)));
                } finally {
                    places.release();
                }
            } else {
                exchange.send(BUSY.because(REQUESTS + " requests are in progress, which is the limit; try again")
                        .toReply());
            }
        } finally {
            alarm.cancel(false);
        }
    }

    /**
     * Any web page can make the user's browser call loopback. It then shows in Origin, or in Host if the page has
     * pointed a name of its own at 127.0.0.1.
     */
    private static Optional<ApiProblem> objectionTo(Headers headers) {
        String host = String.join(",", headers.getOrDefault("Host", List.of()));
        List<String> origins = headers.getOrDefault("Origin", List.of());
        if (!LOOPBACK.matcher(host).matches()) {
            return Optional.of(FOREIGN_SITE.because("the Host must be 127.0.0.1 or localhost, not '" + host + "'"));
        }
        return origins.stream()
                .filter(origin -> !origin.equalsIgnoreCase("http://" + host))
                .findFirst()
                .map(origin -> FOREIGN_SITE.because("only this server's own page may call it, not '" + origin + "'"));
    }

    /** Waits for the requests in progress to give up, so that they delete their temporary files. */
    @Override
    public void close() {
        server.stop(0);
        timer.shutdownNow();
        threads.shutdownNow();
        try {
            threads.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
