package io.gridmate.pipeline.internal.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Options as an S3 object's metadata, under their own names. Values are percent-encoded, since metadata is ASCII, and
 * spaces separate those of a list. Metadata under other names is somebody else's.
 */
public final class MetadataOptions {
    private MetadataOptions() {}

    /** The options that the metadata states. Throws IllegalArgumentException for a wrong value. */
    public static Options read(Map<String, String> metadata) {
        Options options = Options.defaults();
        for (Option option : Option.values()) {
            String encoded = metadata.get(option.key());
            if (encoded != null) {
                for (String value :
                        option.kind() == Option.Kind.LIST ? encoded.split(" +", -1) : new String[] {encoded}) {
                    options = options.with(option, decode(option.key(), value));
                }
            }
        }
        return options;
    }

    /** The metadata that {@link #read} turns back into these options. */
    public static Map<String, String> write(Options options) {
        Map<String, String> metadata = new TreeMap<>();
        for (Map.Entry<Option, List<String>> stated : options.stated().entrySet()) {
            StringJoiner encoded = new StringJoiner(" ");
            for (String value : stated.getValue()) {
                encoded.add(URLEncoder.encode(value, UTF_8).replace("+", "%20"));
            }
            metadata.put(stated.getKey().key(), encoded.toString());
        }
        return metadata;
    }

    /** The entries that state options, as they are written, right or wrong. */
    public static Map<String, String> entriesIn(Map<String, String> metadata) {
        Map<String, String> entries = new TreeMap<>(metadata);
        entries.keySet().removeIf(name -> Option.named(name).isEmpty());
        return entries;
    }

    /** Decodes strictly, and leaves a plus as it is. The name is for the message. */
    public static String decode(String name, String encoded) {
        // S3 hands raw non-ASCII text back as a MIME word, "=?UTF-8?B?...?=", which would pass for symbols.
        if (encoded.matches("(?:[ -$&-~]|%\\p{XDigit}{2})*+") && !encoded.startsWith("=?")) {
            String decoded = URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
            if (decoded.indexOf(0xFFFD) < 0) {
                return decoded;
            }
        }
        throw new IllegalArgumentException(name + " must be percent-encoded UTF-8, not '" + encoded + "'");
    }
}
