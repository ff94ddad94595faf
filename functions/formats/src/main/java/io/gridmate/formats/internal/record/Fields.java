package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The fields of one JSON object, with typed getters that name the field at fault. */
final class Fields {
    static final Set<String> TABLES = Set.of("partners", "winningStarts");

    /** JSON's null, and the values that no field of the format has: booleans, fractions and huge numbers. */
    private enum Literal {
        NULL,
        OTHER
    }

    private final Map<String, Object> values = new HashMap<>();

    /** Reads the record that the parser stands on, and of its tables only the wanted ones. */
    static Fields readRecord(JsonParser json, Set<String> wantedTables) throws IOException, BrokenRule {
        Fields fields = new Fields();
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String name = json.currentName();
            json.nextToken();
            if (wantedTables.contains(name)) {
                fields.values.put(name, Table.read(name, json));
            } else if (TABLES.contains(name)) {
                json.skipChildren();
            } else {
                fields.values.put(name, readValue(json));
            }
        }
        return fields;
    }

    private static Object readValue(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> {
                Fields fields = new Fields();
                while (json.nextToken() != JsonToken.END_OBJECT) {
                    String name = json.currentName();
                    json.nextToken();
                    fields.values.put(name, readValue(json));
                }
                yield fields;
            }
            case START_ARRAY -> {
                List<Object> items = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    items.add(readValue(json));
                }
                yield items;
            }
            case VALUE_STRING -> json.getText();
            case VALUE_NUMBER_INT ->
                json.getNumberType() == JsonParser.NumberType.BIG_INTEGER ? Literal.OTHER : json.getLongValue();
            case VALUE_NULL -> Literal.NULL;
            default -> Literal.OTHER;
        };
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    String text(String name) throws BrokenRule {
        return get(name, String.class, "a string");
    }

    long number(String name) throws BrokenRule {
        long number = get(name, Long.class, "a whole number");
        require(number >= 0, name + " is negative");
        return number;
    }

    int smallNumber(String name) throws BrokenRule {
        long number = number(name);
        require(number <= Integer.MAX_VALUE, name + " is too large");
        return (int) number;
    }

    Table table(String name) throws BrokenRule {
        return get(name, Table.class, "a list of rows");
    }

    Fields object(String name) throws BrokenRule {
        return get(name, Fields.class, "an object");
    }

    Optional<Fields> objectOrNull(String name) throws BrokenRule {
        return values.get(name) == Literal.NULL ? Optional.empty() : Optional.of(object(name));
    }

    List<Fields> objects(String name) throws BrokenRule {
        List<Fields> objects = new ArrayList<>();
        for (Object item : get(name, List.class, "a list")) {
            require(item instanceof Fields, name + " holds something that is not an object");
            objects.add((Fields) item);
        }
        return objects;
    }

    private <T> T get(String name, Class<T> type, String kind) throws BrokenRule {
        Object value = values.get(name);
        if (value == null || !type.isInstance(value)) {
            throw new BrokenRule(name + (value == null ? " is missing" : " is not " + kind));
        }
        return type.cast(value);
    }
}
