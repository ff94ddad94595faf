package io.gridmate.pipeline.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Options as an S3 object's metadata, under their own names after a prefix. Values are percent-encoded, since metadata is
 * ASCII, and spaces separate those of a list. Metadata under other names is somebody else's.
 *
 * <p>So may be a wrong value under one of these names, such as a secret {@code token}. It never leaves this class.
 */
public record MetadataOptions(String prefix) {
    public static final String VARIABLE = "METADATA_PREFIX";
    static final String NONE_STATED = "none";
    public static final MetadataOptions NO_PREFIX = new MetadataOptions("");

    public MetadataOptions {
        if (!prefix.matches("[a-z0-9._-]{0,32}")) { // S3 turns the names of metadata to lower case.
            throw new IllegalArgumentException("the parameter MetadataPrefix (" + VARIABLE
                    + ") is wrong: it has at most 32 lower-case letters, digits, dots, hyphens and underscores");
        }
    }

    public static MetadataOptions of(Map<String, String> environment) {
        return new MetadataOptions(environment.getOrDefault(VARIABLE, ""));
    }

    /** The defaults, overridden by what the metadata states. A wrong value throws IllegalArgumentException. */
    public Options read(Map<String, String> metadata, Options defaults) {
        Options stated = Options.defaults();
        for (Option option : Option.values()) {
            stated = with(stated, option, metadata);
        }
        try {
            return defaults.overriddenBy(stated);
        } catch (IllegalArgumentException quotingValues) {
            throw new IllegalArgumentException(write(stated).keySet() + " cannot go with the other options");
        }
    }

    /** The metadata that {@link #read} turns back into these options. */
    public Map<String, String> write(Options options) {
        Map<String, String> metadata = new TreeMap<>();
        for (Map.Entry<Option, List<String>> stated : options.stated().entrySet()) {
            StringJoiner encoded = new StringJoiner(" ");
            for (String value : stated.getValue()) {
                encoded.add(URLEncoder.encode(value, UTF_8).replace("+", "%20"));
            }
            metadata.put(prefix + stated.getKey().key(), encoded.toString());
        }
        return metadata;
    }

    /**
     * The entries that state options, sorted and without the prefix, as in {@code free=0&strict=true}. One with a wrong
     * value is there by its name alone. With no such entry it is {@link #NONE_STATED}.
     */
    public String describe(Map<String, String> metadata) {
        if (metadata.isEmpty()) {
            return NONE_STATED;
        }
        Set<String> entries = new TreeSet<>();
        Options stated = Options.defaults();
        for (Option option : Option.values()) {
            String encoded = metadata.get(prefix + option.key());
            if (encoded != null) {
                try {
                    stated = with(stated, option, metadata);
                    entries.add(option.key() + "=" + encoded.replace("&", "%26"));
                } catch (IllegalArgumentException wrong) {
                    entries.add(option.key());
                }
            }
        }
        return entries.isEmpty() ? NONE_STATED : String.join("&", entries);
    }

    private Options with(Options others, Option option, Map<String, String> metadata) {
        String name = prefix + option.key();
        String encoded = metadata.get(name);
        if (encoded == null) {
            return others;
        }
        try {
            Options options = others;
            for (String value : option.kind() == Option.Kind.LIST ? encoded.split(" +", -1) : new String[] {encoded}) {
                options = options.with(option, decode(name, value));
            }
            return options;
        } catch (IllegalArgumentException quotingTheValue) {
            throw new IllegalArgumentException("'" + name
                    + "' is not a percent-encoded value of that option, or contradicts another. If the entry is"
                    + " not meant for Gridmate, set the parameter MetadataPrefix (" + VARIABLE + ")");
        }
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
