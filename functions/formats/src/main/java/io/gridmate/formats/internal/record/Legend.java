package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import io.gridmate.engine.Step;
import io.gridmate.engine.Steps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The step that each symbol of a record's partner table stands for. Another writer may choose other symbols than
 * {@link Steps#legend()} does, except for side steps.
 */
public record Legend(Map<Character, Step> bySymbol, Steps steps) {
    private static final Legend SIDE = new Legend(Steps.SIDE.legend(), Steps.SIDE);

    /** The legend of a hunter record. */
    public static Legend of(RecordFields record) throws BrokenRule {
        if (SummaryParser.isClassic(record)) {
            return SIDE;
        }
        Map<Character, Step> bySymbol = new HashMap<>();
        for (Map.Entry<?, ?> entry : record.object("steps").values().entrySet()) {
            String symbol = entry.getKey().toString();
            require(symbol.matches("[ -~&&[^.#\"\\\\]]"), "steps has a name that is not one allowed symbol");
            Step step = step(symbol, entry.getValue());
            require(!bySymbol.containsValue(step), "steps has two symbols for " + step);
            bySymbol.put(symbol.charAt(0), step);
        }
        for (Step step : bySymbol.values()) {
            require(bySymbol.containsValue(step.reversed()), "steps lacks the reverse of " + step);
        }
        for (Map.Entry<Character, Step> side : SIDE.bySymbol.entrySet()) {
            require(
                    !bySymbol.containsValue(side.getValue()) || side.getValue().equals(bySymbol.get(side.getKey())),
                    "steps must write " + side.getValue() + " as " + side.getKey());
        }
        try {
            return new Legend(bySymbol, Steps.of(bySymbol.values()));
        } catch (IllegalArgumentException illegal) {
            throw new BrokenRule("steps is not a legal set: " + illegal.getMessage());
        }
    }

    private static Step step(String symbol, Object value) throws BrokenRule {
        if (value instanceof List<?> pair
                && pair.size() == 2
                && pair.get(0) instanceof Integer down
                && pair.get(1) instanceof Integer right) {
            return new Step(down, right);
        }
        throw new BrokenRule("the step " + symbol + " is not two whole numbers");
    }

    /** The rows of a partner table, with the symbols of {@link Steps#legend()} in place of these. */
    public List<String> respell(StoredTable partners) {
        Map<Step, Character> usual = new HashMap<>();
        steps.legend().forEach((symbol, step) -> usual.put(step, symbol));
        char[] replacements = new char[StoredTable.SYMBOLS];
        for (char symbol = 0; symbol < replacements.length; symbol++) {
            replacements[symbol] = usual.getOrDefault(bySymbol.get(symbol), symbol);
        }
        return partners.toRows(cell -> replacements[partners.at(cell)]);
    }
}
