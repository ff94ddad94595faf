package io.gridmate.acceptance.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Stands between the functions and LocalStack, to record their calls and to make them go wrong. */
public final class Proxy implements AutoCloseable {
    /** Decides the fate of each call. */
    public interface Network {
        void carry(Exchange exchange) throws IOException, InterruptedException;
    }

    /** A call that reached the service, and the status that it got. */
    public record Answered(Call call, int status) {}

    private static final Pattern PAUSE = Pattern.compile("(?<=\"VisibilityTimeout\":)\\d+");

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final CompletableFuture<URI> service = new CompletableFuture<>();
    private final Queue<Answered> answered = new ConcurrentLinkedQueue<>();
    private final Queue<RuntimeException> ownFailures = new ConcurrentLinkedQueue<>();
    private final AtomicInteger inFlight = new AtomicInteger();
    private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private volatile Network network = Exchange::pass;

    private volatile int longestPause = Integer.MAX_VALUE;

    public Proxy() throws IOException {
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    public String endpoint() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Calls wait until this is known. */
    public void forwardTo(URI endpoint) {
        service.complete(endpoint);
    }

    public void use(Network faulty) {
        network = faulty;
    }

    /** Cuts the pauses that the function sets between a message's tries, since no test can wait for them. */
    public void shortenPausesTo(int seconds) {
        longestPause = seconds;
    }

    private byte[] withShortPauses(Call call) {
        return call.hides()
                ? PAUSE.matcher(call.text())
                        .replaceAll(pause -> Integer.toString(Math.min(longestPause, Integer.parseInt(pause.group()))))
                        .getBytes(UTF_8)
                : call.body();
    }

    /** Makes the network healthy again, and fails if the test's own code broke while it was not. */
    public void heal() {
        network = Exchange::pass;
        RuntimeException failure = ownFailures.peek();
        ownFailures.clear();
        if (failure != null) {
            throw failure;
        }
    }

    public List<Answered> answered() {
        return List.copyOf(answered);
    }

    public void forget(Predicate<Call> calls) {
        answered.removeIf(each -> calls.test(each.call()));
    }

    public boolean isIdle() {
        return inFlight.get() == 0;
    }

    private void handle(HttpExchange http) throws IOException {
        inFlight.incrementAndGet();
        try (http) {
            byte[] body = http.getRequestBody().readAllBytes();
            Call call = Call.of(http.getRequestMethod(), http.getRequestURI(), http.getRequestHeaders(), body);
            Call sent = Call.of(call.method(), call.uri(), call.headers(), withShortPauses(call));
            network.carry(new Exchange(
                    sent, http, client, service.join(), status -> answered.add(new Answered(call, status))));
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException failure) {
            ownFailures.add(failure);
        } finally {
            inFlight.decrementAndGet();
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
