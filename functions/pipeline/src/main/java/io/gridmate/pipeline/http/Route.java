package io.gridmate.pipeline.http;

import java.io.IOException;

/**
 * A method and a path, with the code that answers them.
 *
 * @param path as openapi.json writes it: one that ends in {@code {key}} stands for every path that starts like it
 */
public record Route(String method, String path, Handler handler) {
    /** An IllegalArgumentException means that the request is wrong, and its message says how. */
    @FunctionalInterface
    public interface Handler {
        ApiReply answer(ApiRequest request) throws IOException;
    }

    boolean hasPath(String requested) {
        int variable = path.indexOf('{');
        return variable < 0 ? requested.equals(path) : requested.startsWith(path.substring(0, variable));
    }

    boolean hasMethod(String requested) {
        return method.equals(requested.equals("HEAD") ? "GET" : requested);
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
