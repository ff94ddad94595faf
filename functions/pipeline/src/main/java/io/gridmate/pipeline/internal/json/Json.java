package io.gridmate.pipeline.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place in a small JSON document, such as an event. A null and a missing field are both absent. Asking for the wrong
 * type throws IllegalArgumentException with the path of the field.
 */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final @Nullable Object value;
    private final String path;

    private Json(@Nullable Object value, String path) {
        this.value = value;
        this.path = path;
    }

    public static Json parse(String text) {
        return parse(text.getBytes(UTF_8));
    }

    public static Json parse(byte[] text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            Json json = new Json(parser.nextToken() == null ? null : read(parser), "");
            if (parser.nextToken() != null) {
                throw new IllegalArgumentException("not JSON: there is more after the first value");
            }
            return json;
        } catch (IOException bad) {
            String cause = bad instanceof JsonProcessingException syntax ? syntax.getOriginalMessage() : bad.toString();
            throw new IllegalArgumentException("not JSON: " + cause, bad);
        }
    }

    public static Json object() {
        return new Json(Map.of(), "");
    }

    /** A copy with one more field: text, a number, a boolean, Json or a list of those. Absent values are left out. */
    public Json with(String name, Object field) {
        Map<Object, Object> fields = new LinkedHashMap<>((Map<?, ?>) as(Map.class, "an object"));
        Object plain = plain(field);
        if (plain == null) {
            fields.remove(name);
        } else {
            fields.put(name, plain);
        }
        return new Json(fields, path);
    }

    public Json without(String name) {
        return with(name, Optional.empty());
    }

    public Json get(String name) {
        Object field = value instanceof Map<?, ?> fields ? fields.get(name) : null;
        return new Json(field, path.isEmpty() ? name : path + "." + name);
    }

    public boolean has(String name) {
        return get(name).isPresent();
    }

    public boolean isPresent() {
        return value != null;
    }

    public boolean isList() {
        return value instanceof List;
    }

    public boolean is(Object expected) {
        return expected.equals(value);
    }

    public List<String> names() {
        List<String> names = new ArrayList<>();
        if (value instanceof Map<?, ?> fields) {
            for (Object name : fields.keySet()) {
                names.add(name.toString());
            }
        }
        return names;
    }

    public List<Json> items() {
        List<Json> items = new ArrayList<>();
        for (Object item : as(List.class, "a list")) {
            items.add(new Json(item, path + "[" + items.size() + "]"));
        }
        return items;
    }

    public String text() {
        return as(String.class, "a string");
    }

    public Optional<String> optionalText() {
        return isPresent() ? Optional.of(text()) : Optional.empty();
    }

    public long number() {
        return as(Long.class, "a whole number");
    }

    public long numberOr(long absent) {
        return isPresent() ? number() : absent;
    }

    public int smallNumber() {
        if (number() != (int) number()) {
            throw new IllegalArgumentException('"' + path + "\" is too large");
        }
        return (int) number();
    }

    /** False when absent. */
    public boolean flag() {
        return isPresent() && as(Boolean.class, "true or false");
    }

    public byte[] bytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator generator = FACTORY.createGenerator(out)) {
            write(value, generator);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toByteArray();
    }

    @Override
    public String toString() {
        return new String(bytes(), UTF_8);
    }

    private <T> T as(Class<T> type, String words) {
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException('"' + path + "\" " + (isPresent() ? "must be " + words : "is missing"));
        }
        return type.cast(value);
    }

    private static @Nullable Object plain(@Nullable Object field) {
        if (field instanceof List<?> items) {
            List<@Nullable Object> plain = new ArrayList<>();
            for (Object item : items) {
                plain.add(plain(item));
            }
            return plain;
        } else if (field instanceof Optional<?> maybe) {
            return plain(maybe.orElse(null));
        } else if (field instanceof Integer small) {
            return small.longValue();
        }
        return field instanceof Json json ? json.value : field;
    }

    private static @Nullable Object read(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                fields.put(name, read(parser));
            }
            return fields;
        } else if (token == JsonToken.START_ARRAY) {
            List<@Nullable Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return items;
        } else if (token.isNumeric()) {
            Number number = parser.getNumberValue();
            return number instanceof Integer ? Long.valueOf(number.longValue()) : number;
        }
        return token.isBoolean() ? parser.getBooleanValue() : parser.getValueAsString();
    }

    private static void write(@Nullable Object value, JsonGenerator generator) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            generator.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                generator.writeFieldName(field.getKey().toString());
                write(field.getValue(), generator);
            }
            generator.writeEndObject();
        } else if (value instanceof List<?> items) {
            generator.writeStartArray();
            for (Object item : items) {
                write(item, generator);
            }
            generator.writeEndArray();
        } else {
            generator.writeObject(value);
        }
    }
}
