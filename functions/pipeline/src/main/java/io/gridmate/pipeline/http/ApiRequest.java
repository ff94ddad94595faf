package io.gridmate.pipeline.http;

import static io.gridmate.pipeline.http.ApiProblem.Kind.BAD_REQUEST;
import static io.gridmate.pipeline.http.ApiProblem.Kind.BODY_LIMIT;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;

/**
 * A request as either host hands it over.
 *
 * @param path still percent-encoded
 * @param query still percent-encoded, without the question mark
 * @param headers gives a header's value for its name in lower case
 */
public record ApiRequest(
        String method, String path, String query, Function<String, Optional<String>> headers, InputStream body) {

    Optional<String> header(String name) {
        return headers.apply(name);
    }

    /** For a route that has no parameters, so that an option in the wrong place is not ignored. */
    void requireNoQuery() throws ApiProblem {
        if (!query.isEmpty()) {
            throw BAD_REQUEST.because(method + " " + path + " takes no query parameters");
        }
    }

    /** A place for the body. A body that announces more than the limit is refused before any of it is read. */
    Spool spoolForBody(long limit) throws ApiProblem {
        String excess = "the body is past the limit of " + limit + " bytes";
        if (header("content-length").map(Long::parseLong).orElse(0L) > limit) {
            throw BODY_LIMIT.because(excess);
        }
        return new Spool(limit, () -> BODY_LIMIT.because(excess));
    }

    /** Waits for the whole body. */
    void receiveInto(Spool spool) throws IOException {
        byte[] buffer = new byte[1 << 14];
        for (int count = read(buffer); count >= 0; count = read(buffer)) {
            spool.write(buffer, 0, count);
        }
    }

    private int read(byte[] buffer) throws ApiProblem {
        try {
            return body.read(buffer);
        } catch (IOException broken) {
            throw BAD_REQUEST.because("the body broke off before its end");
        }
    }
}
