package io.gridmate.pipeline.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import io.gridmate.formats.ControlCharacters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A place in a small JSON document whose shape is not ours, such as an event. A null and a missing field are both
 * absent. Asking for the wrong type throws IllegalArgumentException with the path of the field.
 */
public final class Json {
    private static final JSON MAPPER = JSON.std
            .with(
                    JSON.Feature.WRITE_NULL_PROPERTIES,
                    JSON.Feature.USE_BIG_DECIMAL_FOR_FLOATS,
                    JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .without(JSON.Feature.FAIL_ON_DUPLICATE_MAP_KEYS);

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
        try (JsonParser parser = MAPPER.getStreamingFactory().createParser(text)) {
            Json json = new Json(parser.nextToken() == null ? null : MAPPER.anyFrom(parser), "");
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

    public static Json object(String name, Object field) {
        return object().with(name, field);
    }

    /** A record, or a list of records, as JSON. {@link #as} turns it back. */
    public static Json of(Object record) {
        return parse(new Json(record, "").bytes());
    }

    public <T extends Record> T as(Class<T> record) {
        return Uncheck.get(() -> MAPPER.beanFrom(record, bytes()));
    }

    /** A copy with one more field: text, a number, a boolean, a map, Json or a list of those. Absent values are left out. */
    public Json with(String name, Object field) {
        Map<Object, Object> fields = new LinkedHashMap<>((Map<?, ?>) cast(Map.class, "an object"));
        fields.compute(name, (key, old) -> plain(field));
        return new Json(fields, path);
    }

    /** A copy with all the fields of another object too. */
    public Json withAll(Json more) {
        Json all = this;
        for (String name : more.names()) {
            all = all.with(name, more.get(name));
        }
        return all;
    }

    public Json without(String name) {
        return with(name, Optional.empty());
    }

    /** The field of this name, or with several names the field of a field. */
    public Json get(String... names) {
        Json place = this;
        for (String name : names) {
            Object field = place.value instanceof Map<?, ?> fields ? fields.get(name) : null;
            place = new Json(field, place.path.isEmpty() ? name : place.path + "." + name);
        }
        return place;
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

    /** Whether this is the given string or boolean. */
    public boolean is(Object expected) {
        return expected.equals(value);
    }

    public List<String> names() {
        return value instanceof Map<?, ?> fields
                ? fields.keySet().stream().map(String::valueOf).toList()
                : List.of();
    }

    /** Refuses any other field, since a misspelt one would be ignored. The message starts with what this object is. */
    public void requireOnly(Collection<String> known, String what) {
        for (String name : names()) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException(what + " takes " + known + ", not '" + name + "'");
            }
        }
    }

    public List<Json> items() {
        List<Json> items = new ArrayList<>();
        for (Object item : cast(List.class, "a list")) {
            items.add(new Json(item, path + "[" + items.size() + "]"));
        }
        return items;
    }

    public String text() {
        return cast(String.class, "a string");
    }

    public String textOr(String absent) {
        return isPresent() ? text() : absent;
    }

    public long number() {
        return value instanceof Integer small ? small : cast(Long.class, "a whole number");
    }

    public long numberOr(long absent) {
        return isPresent() ? number() : absent;
    }

    public int smallNumber() {
        return cast(Integer.class, "a whole number of at most nine digits");
    }

    /** False when absent. */
    public boolean flag() {
        return isPresent() && cast(Boolean.class, "true or false");
    }

    public byte[] bytes() {
        return Uncheck.apply(MAPPER::asBytes, value);
    }

    /** One line, which is safe to print on a terminal. */
    @Override
    public String toString() {
        return ControlCharacters.escape(new String(bytes(), UTF_8));
    }

    /** That line with its end, as JSON Lines has it. */
    public byte[] line() {
        return (this + "\n").getBytes(UTF_8);
    }

    private <T> T cast(Class<T> type, String words) {
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException('"' + path + "\" " + (isPresent() ? "must be " + words : "is missing"));
        }
        return type.cast(value);
    }

    private static @Nullable Object plain(@Nullable Object field) {
        Object present = field instanceof Optional<?> maybe ? maybe.orElse(null) : field;
        if (present instanceof List<?> items) {
            return items.stream().map(Json::plain).toList();
        }
        return present instanceof Json json ? json.value : present;
    }
}
