package io.gridmate.acceptance.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.net.URI;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One request from a function to AWS. The rig gives each worker an access key that names it and its function. */
public record Call(
        String function, String worker, String service, String method, URI uri, Headers headers, byte[] body) {
    private static final Pattern CREDENTIAL = Pattern.compile("Credential=([^/]+)\\.(\\w+)/\\d+/[^/]+/([^/]+)/");

    static Call of(String method, URI uri, Headers headers, byte[] body) {
        // A presigned URL has its signature in the query.
        Matcher signer = CREDENTIAL.matcher(headers.getFirst("Authorization") + " " + uri.getQuery());
        if (!signer.find()) {
            throw new IllegalArgumentException("not signed by a worker: " + method + " " + uri);
        }
        return new Call(signer.group(1), signer.group(2), signer.group(3), method, uri, headers, body);
    }

    public String bucket() {
        return uri.getPath().split("/", 3)[1];
    }

    /** Empty in a call on the bucket itself. */
    public String key() {
        String[] path = uri.getPath().split("/", 3);
        return path.length < 3 ? "" : path[2];
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.getFirst(name));
    }

    public boolean hasParameter(String name) {
        return parameter(name).isPresent();
    }

    /** The value as it was sent, still percent-encoded. */
    public Optional<String> parameter(String name) {
        return Arrays.stream(Objects.requireNonNullElse(uri.getRawQuery(), "").split("&"))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair[0].equals(name))
                .map(pair -> pair.length == 2 ? pair[1] : "")
                .findFirst();
    }

    public String text() {
        return new String(body, UTF_8);
    }

    public boolean readsObject() {
        return isOnObject() && method.equals("GET") && !hasParameter("uploadId");
    }

    /** Whether this is the request that makes an object visible: a plain PUT or the end of a multipart upload. */
    public boolean writesObject() {
        return isOnObject() && method.equals(hasParameter("uploadId") ? "POST" : "PUT");
    }

    public boolean announces() {
        return service.equals("events");
    }

    /** Whether this sets the pauses of a batch's messages. */
    public boolean hides() {
        return header("X-Amz-Target").orElse("").endsWith("ChangeMessageVisibilityBatch");
    }

    private boolean isOnObject() {
        return service.equals("s3") && !key().isEmpty();
    }

    @Override
    public String toString() {
        return function + ": " + method + " " + header("X-Amz-Target").orElse(uri.toString());
    }
}
