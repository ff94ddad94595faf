package io.gridmate.pipeline.http;

import static io.gridmate.pipeline.http.ApiProblem.Kind.NO_UPLOAD;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.pipeline.analysis.JsonOptions;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.http.Router.Route;
import io.gridmate.pipeline.io.Spool;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.AnalyzedFile;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.ResultLookup;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awssdk.awscore.presigner.PresignedRequest;
import software.amazon.awssdk.services.s3.presigner.S3Presigner;

/** The routes that only a stack has. With them, a caller who has no rights in S3 uploads a file and gets its result. */
public record UploadRoutes(S3Objects s3, S3Presigner signer, UploadLayout layout) {
    private static final Duration URL_LIFETIME = Duration.ofMinutes(15);
    private static final String RESULTS = "/results/";
    private static final int REQUEST_BYTES = 16 << 10;

    /** What S3 allows for the names and values of an object's metadata together. */
    private static final int METADATA_BYTES = 2 << 10;

    public List<Route> routes() {
        return List.of(
                new Route("POST", "/uploads", this::signUpload), new Route("GET", RESULTS + "{key}", this::findResult));
    }

    private ApiReply signUpload(ApiRequest request) throws IOException {
        request.requireNoQuery();
        Json fields;
        try (Spool body = request.receive(REQUEST_BYTES)) {
            fields = Json.parse(body.content().readAllBytes());
        }
        String key = checkedKey(fields.get("key").text());
        Map<String, String> metadata = metadataOf(fields.without("key"));
        PresignedRequest signed = signer.presignPutObject(sign -> sign.signatureDuration(URL_LIFETIME)
                .putObjectRequest(
                        put -> put.bucket(layout.boardsBucket()).key(key).metadata(metadata)));
        Map<String, String> headers = new TreeMap<>();
        signed.signedHeaders().forEach((name, values) -> headers.put(name, String.join(",", values)));
        headers.remove("host"); // Every client sets it itself, and a browser refuses to be told it.
        return ApiReply.of(200, ApiReply.JSON, withUrl(Json.object(), signed).with("headers", headers));
    }

    private String checkedKey(String key) {
        // Clients and proxies tidy such paths, so the PUT would go to another key or even another bucket.
        for (String part : key.split("/", -1)) {
            if (part.isEmpty() || part.equals(".") || part.equals("..")) {
                throw new IllegalArgumentException("no part of a key between slashes may be empty, '.' or '..'");
            }
        }
        if (key.chars().anyMatch(Character::isISOControl) || !UTF_8.newEncoder().canEncode(key)) {
            throw new IllegalArgumentException("a key must be Unicode text with no control characters");
        }
        layout.objectionTo(layout.upload(key)).ifPresent(objection -> {
            throw new IllegalArgumentException("this key would get no result: " + objection.reason());
        });
        return key;
    }

    private Map<String, String> metadataOf(Json options) {
        options.requireOnly(JsonOptions.NAMES, "beside its key, an upload");
        Map<String, String> metadata = layout.metadata().write(JsonOptions.read(options));
        int bytes = (String.join("", metadata.keySet()) + String.join("", metadata.values())).length();
        if (bytes > METADATA_BYTES) {
            throw new IllegalArgumentException(
                    "the options take " + bytes + " bytes of metadata, and S3 allows " + METADATA_BYTES);
        }
        return metadata;
    }

    private ApiReply findResult(ApiRequest request) throws IOException {
        request.requireNoQuery();
        String key = MetadataOptions.decode("the key", request.path().substring(RESULTS.length()));
        if (key.isEmpty()) {
            throw new IllegalArgumentException("the upload's key is missing after " + RESULTS);
        }
        KeyOutcome state = new ResultLookup(s3, layout).find(key);
        Json reply = Json.object("status", state.status().standing());
        return switch (state.status()) {
            case ANALYZED, UNCHANGED ->
                ApiReply.of(200, ApiReply.JSON, withResult(reply, state.result().orElseThrow()));
            case POSTPONED, HANDED_BACK ->
                ApiReply.of(202, ApiReply.JSON, reply).askingToRetry();
            case FAILED -> ApiReply.of(422, ApiReply.JSON, reply.with("reason", state.reason()));
            case MISSING, PASSED_OVER, REFUSED ->
                throw NO_UPLOAD.because("'" + key + "' has no result: " + state.reason());
        };
    }

    private Json withResult(Json reply, AnalyzedFile file) {
        S3Address result = file.address();
        PresignedRequest signed = signer.presignGetObject(sign -> sign.signatureDuration(URL_LIFETIME)
                .getObjectRequest(get -> get.bucket(result.bucket()).key(result.key())));
        return withUrl(reply.with("counts", AnalyzedFile.toJson(file.counts())), signed);
    }

    private static Json withUrl(Json reply, PresignedRequest signed) {
        Instant end = signed.expiration().truncatedTo(ChronoUnit.SECONDS);
        return reply.with("url", signed.url().toString()).with("expires", end.toString());
    }
}
