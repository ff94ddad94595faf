package io.gridmate.pipeline.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import java.net.URLDecoder;
import java.util.Optional;

/** Reads the percent-encoded parts of a URL. Wrong text throws an IllegalArgumentException that names the cause. */
final class UrlText {
    private UrlText() {}

    /** The options that a query states. A switch needs no value, and only a list may be repeated. */
    static Options options(String query) {
        Options options = Options.defaults();
        for (String parameter : query.split("&", -1)) {
            if (!parameter.isEmpty()) {
                String[] parts = parameter.replace("+", "%20").split("=", 2);
                options = with(options, decode(parts[0]), parts.length == 1 ? Optional.empty() : Optional.of(parts[1]));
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
        return options.with(name, decode(encoded.orElse("true")));
    }

    /** Decodes a part of a path, in which a plus sign stands for itself. */
    static String decode(String encoded) {
        if (encoded.matches("(?:[ -$&-~]|%\\p{XDigit}{2})*+")) {
            String decoded = URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
            if (decoded.indexOf(0xFFFD) < 0) {
                return decoded;
            }
        }
        throw new IllegalArgumentException("'" + encoded + "' is not percent-encoded UTF-8");
    }
}
