package io.gridmate.acceptance.proxy;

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

/** Stands between the functions and LocalStack, to record their calls and to make them go wrong. */
public final class Proxy implements AutoCloseable {
    /** Decides the fate of each call. */
    public interface Network {
        void carry(Exchange exchange) throws IOException, InterruptedException;
    }

    /** A call that reached the service, and the status that it got. */
    public record Answered(Call call, int status) {}

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final CompletableFuture<URI> service = new CompletableFuture<>();
    private final Queue<Answered> answered = new ConcurrentLinkedQueue<>();
    private final Queue<RuntimeException> ownFailures = new ConcurrentLinkedQueue<>();
    private final AtomicInteger inFlight = new AtomicInteger();
    private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private volatile Network network = Exchange::pass;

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
            network.carry(new Exchange(
                    call, http, client, service.join(), status -> answered.add(new Answered(call, status))));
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
