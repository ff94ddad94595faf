package io.gridmate.pipeline.http;

import static io.gridmate.pipeline.http.ApiProblem.Kind.BAD_REQUEST;
import static io.gridmate.pipeline.http.ApiProblem.Kind.BODY_LIMIT;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.io.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;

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

    /** Waits for the whole body. One that announces more than the limit is refused before any of it is read. */
    Spool receive(long limit) throws IOException {
        Spool spool = newSpool();
        try {
            if (header("content-length").map(Long::parseLong).orElse(0L) > limit || copyTo(spool, limit + 1) > limit) {
                throw BODY_LIMIT.because("the body is past the limit of " + limit + " bytes");
            }
            return spool;
        } catch (IOException | RuntimeException | Error failure) {
            spool.close();
            throw failure;
        }
    }

    /** A large body waits on the disk, so that a slow client holds neither heap nor a solver. */
    static Spool newSpool() {
        return new Spool(Path.of(System.getProperty("java.io.tmpdir")), 1 << 16);
    }

    private long copyTo(Spool spool, long most) throws IOException {
        try {
            return IOUtils.copyLarge(body, spool, 0, most);
        } catch (IOException fault) {
            throw WorkFault.Kind.OUTPUT.describes(fault)
                    ? fault
                    : BAD_REQUEST.because("the body broke off before its end");
        }
    }
}
