package io.gridmate.pipeline.http;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.MetadataOptions;

/** Options as the parameters of a URL, under their own names. */
final class QueryOptions {
    private QueryOptions() {}

    /** A switch needs no value, and only a list may be repeated. Throws IllegalArgumentException for a wrong query. */
    static Options read(String query) {
        Options options = Options.defaults();
        for (String parameter : query.replace("+", "%20").split("&", -1)) {
            options = parameter.isEmpty() ? options : with(options, parameter.split("=", 2));
        }
        return options;
    }

    private static Options with(Options options, String[] nameAndValue) {
        String name = MetadataOptions.decode("a name", nameAndValue[0]);
        boolean bare = nameAndValue.length == 1;
        Option.named(name).ifPresent(option -> {
            if (option.kind() != Option.Kind.LIST && options.value(option).isPresent()) {
                throw new IllegalArgumentException(name + " is given twice");
            } else if (option.kind() != Option.Kind.SWITCH && bare) {
                throw new IllegalArgumentException(name + " needs a value: " + name + "=" + option.valueLabel());
            }
        });
        return options.with(name, bare ? "true" : MetadataOptions.decode(name, nameAndValue[1]));
    }
}
