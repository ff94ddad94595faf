package io.gridmate.acceptance.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Error;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.gridmate.acceptance.rig.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Calls one host, and fails the test on any reply that the host's own openapi.json does not describe. */
final class ApiClient {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final URI base;
    private final JsonNode document;
    private final Map<JsonNode, Schema> schemas = new ConcurrentHashMap<>();

    ApiClient(URI base) {
        this.base = base;
        this.document = Json.parse(unchecked(request("/openapi.json")).body());
    }

    JsonNode document() {
        return document;
    }

    HttpRequest.Builder request(String target) {
        return HttpRequest.newBuilder(URI.create(base + target.substring(1)));
    }

    HttpResponse<String> get(String target) {
        return send(request(target));
    }

    HttpResponse<String> post(String target, String body) {
        return post(target, body.getBytes(UTF_8));
    }

    HttpResponse<String> post(String target, byte[] body) {
        return send(request(target).POST(BodyPublishers.ofByteArray(body)));
    }

    HttpResponse<String> send(HttpRequest.Builder request) {
        HttpResponse<String> reply = unchecked(request);
        String type = reply.headers().firstValue("content-type").orElseThrow().split(";", -1)[0];
        JsonNode schema = describedReply(reply).path("content").path(type).path("schema");
        assertThat(schema.isObject())
                .as("openapi.json describes %s as %s: %s", reply, type, reply.body())
                .isTrue();
        if (type.endsWith("json")) {
            reply.body()
                    .lines()
                    .forEach(line -> assertThat(violations(schema, Json.parse(line)))
                            .as("%s", reply)
                            .isEmpty());
        }
        return reply;
    }

    /** For a request that openapi.json says nothing of, such as one to a presigned URL. */
    static HttpResponse<String> unchecked(HttpRequest.Builder request) {
        try {
            return HTTP.send(request.timeout(Duration.ofMinutes(2)).build(), HttpResponse.BodyHandlers.ofString(UTF_8));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }

    /** Checks the form of a problem, and returns its detail. */
    String problem(HttpResponse<String> reply, int status, String code) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
        assertThat(reply.headers().firstValue("content-type")).contains("application/problem+json");
        JsonNode problem = Json.parse(reply.body());
        assertThat(violations(document.at("/components/schemas/Problem"), problem))
                .isEmpty();
        assertThat(problem.path("status").asInt()).isEqualTo(status);
        assertThat(problem.path("code").asText()).isEqualTo(code);
        return problem.path("detail").asText();
    }

    List<Error> violations(JsonNode schema, JsonNode value) {
        return schemas.computeIfAbsent(schema, this::compile).validate(value);
    }

    private Schema compile(JsonNode schema) {
        ObjectNode whole = schema.deepCopy();
        whole.set("components", document.get("components"));
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(whole);
    }

    private JsonNode describedReply(HttpResponse<String> reply) {
        String path = reply.uri().getRawPath().replaceFirst("^/results/.*", "/results/{key}");
        JsonNode described = document.path("paths")
                .path(path)
                .path(reply.request().method().equals("POST") ? "post" : "get")
                .path("responses")
                .path(Integer.toString(reply.statusCode()));
        return described.has("$ref")
                ? document.at(described.get("$ref").asText().substring(1))
                : described;
    }
}
