package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The fields of a record, or of an object in it, with typed getters that name the field at fault. */
public record RecordFields(Map<?, ?> values) {
    /** The fields that hold a symbol per cell. */
    private static final Set<String> TABLES =
            Set.of("partners", "winningStarts", "walls", "regions", "forced", "possible");

    /** Reads the record that the parser stands on. Without a heap to keep them in, its tables are left empty. */
    public static RecordFields read(JsonParser json, Optional<CheckingHeap> heap) throws IOException, BrokenRule {
        Map<String, Object> values = new HashMap<>();
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String name = json.currentName();
            json.nextToken();
            if (json.isExpectedStartArrayToken() && TABLES.contains(name)) {
                values.put(name, heap.isPresent() ? StoredTable.read(name, json, heap.get()) : skip(json));
            } else if (name.equals("tags")) {
                Optional<String> tags = TagsJson.copy(json, Integer.MAX_VALUE);
                values.put(name, tags.orElseThrow(() -> new BrokenRule("tags is not an object of plain values")));
            } else if (json.isExpectedStartObjectToken() && name.equals("explanation")) {
                values.put(name, read(json, heap).values);
            } else {
                values.put(name, JSON.std.anyFrom(json));
            }
        }
        return new RecordFields(values);
    }

    private static StoredTable skip(JsonParser json) throws IOException {
        json.skipChildren();
        return new StoredTable();
    }

    /** Whether the field is there and holds JSON's null. */
    boolean isNull(String name) {
        return has(name) && values.get(name) == null;
    }

    boolean flag(String name) throws BrokenRule {
        return get(name, Boolean.class, "true or false");
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    String text(String name) throws BrokenRule {
        return get(name, String.class, "a string");
    }

    long number(String name) throws BrokenRule {
        long number = values.get(name) instanceof Integer small ? small : get(name, Long.class, "a whole number");
        require(number >= 0, name + " is negative");
        return number;
    }

    int smallNumber(String name) throws BrokenRule {
        long number = number(name);
        require(number <= Integer.MAX_VALUE, name + " is too large");
        return (int) number;
    }

    public StoredTable table(String name) throws BrokenRule {
        return get(name, StoredTable.class, "a list of rows");
    }

    RecordFields object(String name) throws BrokenRule {
        return new RecordFields(get(name, Map.class, "an object"));
    }

    Optional<RecordFields> objectOrNull(String name) throws BrokenRule {
        return isNull(name) ? Optional.empty() : Optional.of(object(name));
    }

    /** None if the field is left out. */
    List<RecordFields> objects(String name) throws BrokenRule {
        List<RecordFields> objects = new ArrayList<>();
        for (Object item : has(name) ? get(name, List.class, "a list") : List.of()) {
            require(item instanceof Map, name + " holds something that is not an object");
            objects.add(new RecordFields((Map<?, ?>) item));
        }
        return objects;
    }

    private <T> T get(String name, Class<T> type, String kind) throws BrokenRule {
        Object value = values.get(name);
        if (value == null || !type.isInstance(value)) {
            throw new BrokenRule(name + (has(name) ? " is not " + kind : " is missing"));
        }
        return type.cast(value);
    }
}
