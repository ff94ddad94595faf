package io.gridmate.cli.internal.arguments;

import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** Gives a command a flag for each option of the {@link Option} table. Use it as a picocli mixin. */
public class OptionFlags {
    /** Leaves out the options that concern solving, for a command that only reads boards. */
    public static final class ForReading extends OptionFlags {
        @Override
        protected boolean offers(Option option) {
            return option.stage() == Option.Stage.READING;
        }
    }

    /** Adds {@code --start} to those, for a command that plays or draws a strategy. */
    public static final class ForPlaying extends OptionFlags {
        @Override
        protected boolean offers(Option option) {
            return option.stage() == Option.Stage.READING || option == Option.START;
        }
    }

    private final Map<Option, OptionSpec> flags = new EnumMap<>(Option.class);

    protected boolean offers(Option option) {
        return true;
    }

    /** Picocli calls this for a mixin. */
    @Spec
    public void addTo(CommandSpec command) {
        for (Option option : Option.values()) {
            if (offers(option)) {
                Class<?> type = switch (option.kind()) {
                    case SWITCH -> Boolean.class;
                    case VALUE -> String.class;
                    case LIST -> String[].class;
                };
                OptionSpec flag = OptionSpec.builder("--" + option.key())
                        .paramLabel(option.valueLabel())
                        .description(option.description())
                        .type(type)
                        .build();
                flags.put(option, flag);
                command.addOption(flag);
            }
        }
    }

    /** The options that the command line states. Throws UsageException for a wrong value. */
    public Options toOptions() {
        Options options = Options.defaults();
        for (Map.Entry<Option, OptionSpec> flag : flags.entrySet()) {
            for (String value : texts(flag.getValue().getValue())) {
                Options before = options;
                options = UsageException.ifWrong(() -> before.with(flag.getKey(), value));
            }
        }
        if (options.value(Option.START).orElse("").contains("-")) {
            throw new UsageException("--start counts rows and columns from 0");
        }
        return options;
    }

    private static List<String> texts(@Nullable Object value) {
        if (value instanceof String[] values) {
            return List.of(values);
        }
        return value == null ? List.of() : List.of(value.toString());
    }
}
