package io.gridmate.pipeline.http;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.MetadataOptions;
import java.util.Optional;

/** Options as the parameters of a URL, under their own names. */
final class QueryOptions {
    private QueryOptions() {}

    /** A switch needs no value, and only a list may be repeated. Throws IllegalArgumentException for a wrong query. */
    static Options read(String query) {
        Options options = Options.defaults();
        for (String parameter : query.split("&", -1)) {
            if (!parameter.isEmpty()) {
                String[] parts = parameter.replace("+", "%20").split("=", 2);
                options = with(
                        options,
                        MetadataOptions.decode("a name", parts[0]),
                        parts.length == 1 ? Optional.empty() : Optional.of(parts[1]));
            }
        }
        return options;
    }

    private static Options with(Options options, String name, Optional<String> encoded) {
        Optional<Option> option = Option.named(name);
        if (option.isPresent()) {
            Option.Kind kind = option.get().kind();
            if (kind != Option.Kind.LIST && options.value(option.get()).isPresent()) {
                throw new IllegalArgumentException(name + " is given twice");
            } else if (kind != Option.Kind.SWITCH && encoded.isEmpty()) {
                throw new IllegalArgumentException(
                        name + " needs a value: " + name + "=" + option.get().valueLabel());
            }
        }
        return options.with(name, MetadataOptions.decode(name, encoded.orElse("true")));
    }
}
