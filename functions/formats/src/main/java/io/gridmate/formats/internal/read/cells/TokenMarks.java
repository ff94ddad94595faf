package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Remembers where the symbols that may mark a board's token stand. */
public final class TokenMarks {
    /** Stands for the token's symbol in another spelling, such as {@code 2.0} for {@code 2}. */
    static final int IN_LONG_VALUE = 0;

    private final Map<Integer, List<Integer>> indexes = new HashMap<>();

    /** How often each ASCII symbol has come, while all are watched. It spares most cells the map. */
    private int[] counts = new int[0];

    private int straySymbol;
    private @Nullable BadBoard stray;

    public void watchAll() {
        counts = new int[0x80];
    }

    public void add(int symbol, boolean isToken, int index) {
        if (isToken || (counts.length > 0 && symbol != IN_LONG_VALUE && (symbol >= 0x80 || counts[symbol]++ < 2))) {
            List<Integer> firstTwo = indexes.computeIfAbsent(symbol, first -> new ArrayList<>());
            if (firstTwo.size() < 2) {
                firstTwo.add(index);
            }
        }
    }

    /** Lets one symbol that is no cell pass for now, if it may yet be named as the token's. */
    void addStray(int symbol, BadBoard complaint) {
        if (counts.length == 0
                || Characters.isBlank(symbol)
                || (stray != null
                        && (symbol != straySymbol
                                || indexesOf(OptionalInt.of(symbol)).size() > 1))) {
            throw complaint;
        }
        straySymbol = symbol;
        stray = stray == null ? complaint : stray;
    }

    /** Throws if a symbol was let pass that is not the token's after all. */
    public void checkStray(OptionalInt token) {
        if (stray != null && !token.equals(OptionalInt.of(straySymbol))) {
            throw stray;
        }
    }

    public List<Integer> indexesOf(OptionalInt token) {
        if (token.isEmpty()) {
            return List.of();
        }
        return Stream.of(token.getAsInt(), IN_LONG_VALUE)
                .flatMap(symbol -> indexes.getOrDefault(symbol, List.of()).stream())
                .toList();
    }
}
