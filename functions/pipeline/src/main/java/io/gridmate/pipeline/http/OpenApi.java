package io.gridmate.pipeline.http;

import io.gridmate.formats.Option;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Serves the resource openapi.json, with the options filled in from the {@link Option} table. */
final class OpenApi {
    private OpenApi() {}

    static ApiReply answer(ApiRequest request) throws IOException {
        request.requireNoQuery();
        List<Json> parameters = new ArrayList<>();
        Json fields = Json.object();
        for (Option option : Option.values()) {
            Json described = Json.object("description", option.description());
            parameters.add(
                    described.with("name", option.key()).with("in", "query").with("schema", schemaOf(option)));
            fields = fields.with(option.key(), schemaOf(option).with("description", option.description()));
        }
        try (InputStream in = Objects.requireNonNull(OpenApi.class.getResourceAsStream("openapi.json"))) {
            Json document = Json.parse(in.readAllBytes());
            document = put(document, List.of("paths", "/analyze", "post", "parameters"), parameters);
            document = put(document, List.of("components", "schemas", "Options", "properties"), fields);
            return ApiReply.of(200, ApiReply.JSON, document);
        }
    }

    private static Json schemaOf(Option option) {
        Json text = Json.object("type", "string");
        return switch (option.kind()) {
            case SWITCH -> Json.object("type", "boolean");
            case VALUE -> text;
            case LIST -> Json.object("type", "array").with("items", text);
        };
    }

    private static Json put(Json parent, List<String> path, Object value) {
        String name = path.get(0);
        return parent.with(name, path.size() == 1 ? value : put(parent.get(name), path.subList(1, path.size()), value));
    }
}
