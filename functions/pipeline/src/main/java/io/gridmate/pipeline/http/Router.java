package io.gridmate.pipeline.http;

import static io.gridmate.pipeline.http.ApiProblem.Kind.BAD_REQUEST;
import static io.gridmate.pipeline.http.ApiProblem.Kind.BUSY;
import static io.gridmate.pipeline.http.ApiProblem.Kind.FAULT;
import static io.gridmate.pipeline.http.ApiProblem.Kind.NO_ROUTE;
import static io.gridmate.pipeline.http.ApiProblem.Kind.WRONG_METHOD;

import io.gridmate.formats.Options;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;

/** Hands each request to its route, and turns whatever goes wrong into a problem reply. Safe for many threads. */
public final class Router {
    /**
     * A method and a path, with the code that answers them. From that, an IllegalArgumentException means that the request is
     * wrong, and its message says how.
     *
     * @param path as openapi.json writes it: one that ends in {@code {key}} stands for every path that starts like it
     */
    public record Route(String method, String path, IOFunction<ApiRequest, ApiReply> handler) {
        boolean hasPath(String requested) {
            int variable = path.indexOf('{');
            return variable < 0 ? requested.equals(path) : requested.startsWith(path.substring(0, variable));
        }

        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    private final List<Route> routes = new ArrayList<>();

    /**
     * The routes that every host has, and then the host's own.
     *
     * @param defaults the options that a request's own override
     */
    public Router(ApiLimits limits, Options defaults, List<Route> hostRoutes) {
        BoardRoutes boards = new BoardRoutes(limits, defaults);
        routes.add(new Route("POST", "/analyze", boards::analyze));
        routes.add(new Route("POST", "/review", boards::review));
        routes.add(new Route("GET", "/openapi.json", OpenApi::answer));
        routes.addAll(hostRoutes);
    }

    /** The log hears of a failure that is not the request's fault. */
    public ApiReply answer(ApiRequest request, Consumer<Throwable> faultLog) {
        try {
            return route(request);
        } catch (ApiProblem problem) {
            return problem.toReply();
        } catch (IllegalArgumentException wrong) {
            return BAD_REQUEST.because(String.valueOf(wrong.getMessage())).toReply();
        } catch (IOException | RuntimeException | OutOfMemoryError fault) {
            if (fault instanceof ClosedByInterruptException || fault.getCause() instanceof ClosedByInterruptException) {
                return BUSY.because("the server has stopped the request").toReply();
            }
            faultLog.accept(fault);
            return FAULT.because("the request failed through no fault of its own; the server's log has the cause")
                    .toReply();
        }
    }

    private ApiReply route(ApiRequest request) throws IOException {
        Route route = routes.stream()
                .filter(known -> known.hasPath(request.path()))
                .findFirst()
                .orElseThrow(
                        () -> NO_ROUTE.because("there is no " + request.path() + " here; the routes are " + routes));
        List<String> allowed = route.method().equals("GET") ? List.of("GET", "HEAD") : List.of(route.method());
        if (allowed.contains(request.method())) {
            return route.handler().apply(request);
        }
        ApiProblem wrong =
                WRONG_METHOD.because(route.path() + " takes " + route.method() + ", not " + request.method());
        return wrong.toReply().with("allow", String.join(", ", allowed));
    }
}
