package io.gridmate.formats;

import io.gridmate.engine.Steps;
import io.gridmate.formats.internal.options.OptionValues;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The table of options. Command-line flags, object metadata, the fields of jobs and direct invocations, and the test
 * of whether a stored result is current are all derived from it. Later releases add constants.
 */
public enum Option {
    FREE(
            Kind.VALUE,
            Stage.READING,
            "SYMBOLS",
            "The symbols or values of free cells (usually '.'). Without --trap, the other one is a trap."),
    TRAP(
            Kind.VALUE,
            Stage.READING,
            "SYMBOLS",
            "The symbols or values of traps (usually '#' or 'X'), such as 1 or 1..255. Without --free, the other one is free."),
    GAME(Kind.VALUE, Stage.READING, "GAME", "hunter, row-and-coins or auto (the default): what rows of A and B are."),
    HEADER(
            Kind.VALUE,
            Stage.READING,
            "WHICH",
            "yes, no or auto (the default): whether each board starts with its size, as in '10 10'."),
    BLANK_LINES(
            Kind.VALUE,
            Stage.READING,
            "WHICH",
            "split, ignore or auto (the default): whether a blank line between equally wide rows parts two boards."),
    STRICT(Kind.SWITCH, Stage.READING, "", "Reject a board that would be read with a warning."),
    INCLUDE(Kind.LIST, Stage.READING, "GLOB", "Read only the files and archive entries that match. May be repeated."),
    EXCLUDE(Kind.LIST, Stage.READING, "GLOB", "Leave out the files and archive entries that match. May be repeated."),
    STEPS(
            Kind.VALUE,
            Stage.READING,
            "STEPS",
            "How the token moves: side (the default), king, knight, or a list of DOWN,RIGHT such as '0,1;2,1'."),
    TOKEN(
            Kind.VALUE,
            Stage.READING,
            "CELL",
            "The token is on the board already: at ROW,COL, or on the one cell that has this symbol."),
    WALLS(Kind.SWITCH, Stage.READING, "", "Read mazes drawn with thin walls, as in '+--+'."),
    START(
            Kind.VALUE,
            Stage.SOLVING,
            "ROW,COL",
            "Give the strategy that opens on this cell, counted from 0. Reject a board where it loses."),
    EXPLAIN(Kind.SWITCH, Stage.SOLVING, "", "Add to each hunter record an explanation of why that side wins.");

    /** How many values an option takes. */
    public enum Kind {
        /** It is {@code true} or {@code false}, and as a flag it needs no value. */
        SWITCH,
        VALUE,
        /** Each value adds to those before it. */
        LIST
    }

    /** Whether an option decides which boards a file holds, or what is worked out for each. */
    public enum Stage {
        READING,
        SOLVING
    }

    private final Kind kind;
    private final Stage stage;
    private final String valueLabel;
    private final String description;

    Option(Kind kind, Stage stage, String valueLabel, String description) {
        this.kind = kind;
        this.stage = stage;
        this.valueLabel = valueLabel;
        this.description = description;
    }

    /** The option with this {@link #key()}, if there is one. */
    public static Optional<Option> named(String key) {
        return Stream.of(values()).filter(option -> option.key().equals(key)).findFirst();
    }

    /** The name by which every way in knows the option, such as {@code free}. */
    public String key() {
        return EnumWords.word(this);
    }

    public Kind kind() {
        return kind;
    }

    public Stage stage() {
        return stage;
    }

    /** What stands for the value in a help text, such as {@code ROW,COL}. It is empty for a switch. */
    public String valueLabel() {
        return valueLabel;
    }

    public String description() {
        return description;
    }

    /** Checks a value, and returns the one spelling that all its equivalents share. */
    String normalize(String value) {
        return switch (this) {
            case FREE, TRAP -> OptionValues.symbols(key(), value);
            case GAME -> OptionValues.oneOf(key(), value, "hunter", "row-and-coins", "auto");
            case HEADER -> OptionValues.yesNoOrAuto(key(), value);
            case BLANK_LINES -> OptionValues.oneOf(key(), value, "split", "ignore", "auto");
            case STRICT, WALLS, EXPLAIN -> OptionValues.trueOrFalse(key(), value);
            case INCLUDE, EXCLUDE -> OptionValues.glob(value);
            case STEPS -> Steps.parse(value).toString();
            case TOKEN -> OptionValues.cellOrSymbol(key(), value);
            case START -> OptionValues.cell(key(), value);
        };
    }
}
