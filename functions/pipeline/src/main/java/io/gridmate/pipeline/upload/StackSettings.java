package io.gridmate.pipeline.upload;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.MetadataOptions;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A stack's parameters and outputs, as its functions and the commands know them. Each is asked for by its name in the
 * template, such as {@code BoardsBucket}, and kept under that of its environment variable, {@code BOARDS_BUCKET}. A wrong
 * value throws IllegalArgumentException.
 */
public record StackSettings(Map<String, String> variables) {
    public static String variableFor(String name) {
        return name.replaceAll("(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
    }

    /** Empty also if the value is. */
    public Optional<String> find(String name) {
        return Optional.ofNullable(variables.get(variableFor(name))).filter(value -> !value.isEmpty());
    }

    public String get(String name) {
        return find(name)
                .orElseThrow(() -> new IllegalStateException("the function's environment lacks " + variableFor(name)));
    }

    public String eventBus() {
        return find("EventBus").orElse("default");
    }

    /** The address that the environment gives a service in place of AWS's own. */
    public Optional<URI> endpoint(String service) {
        return find("AWS_ENDPOINT_URL_" + service)
                .or(() -> find("AWS_ENDPOINT_URL"))
                .map(URI::create);
    }

    /** The options that an upload's own override. */
    public Options options() {
        return with(with(Options.defaults(), Option.FREE, "FreeSymbols"), Option.TRAP, "TrapSymbols");
    }

    public UploadLayout layout() {
        return layout(get("BoardsBucket"), get("ResultsBucket"));
    }

    /** Checks all of the layout but its buckets, which a board in a request does without. */
    public void checkLayout() {
        layout("", "");
    }

    private UploadLayout layout(String boards, String results) {
        Options keys = with(with(Options.defaults(), Option.INCLUDE, "IncludeKeys"), Option.EXCLUDE, "ExcludeKeys");
        return new UploadLayout(boards, results, keys, MetadataOptions.of(variables));
    }

    /** Spaces separate the values of a list. */
    private Options with(Options others, Option option, String parameter) {
        String text = find(parameter).orElse("");
        Options options = others;
        try {
            for (String value : option.kind() == Option.Kind.LIST ? text.split("\\s+", -1) : new String[] {text}) {
                options = value.isEmpty() ? options : options.with(option, value);
            }
        } catch (IllegalArgumentException wrong) {
            String setting = "the parameter " + parameter + " (" + variableFor(parameter) + ")";
            throw new IllegalArgumentException(setting + " is wrong: " + wrong.getMessage(), wrong);
        }
        return options;
    }
}
