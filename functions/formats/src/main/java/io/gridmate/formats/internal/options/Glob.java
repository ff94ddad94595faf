package io.gridmate.formats.internal.options;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Globs over labels. The JDK's own work on {@code Path}s, which an S3 key or an entry's name need not be, and follow
 * the platform's rules.
 */
public final class Glob {
    private static final Pattern TOKEN = Pattern.compile("\\*\\*/?|\\[.[^\\]]*]|.", Pattern.DOTALL);

    private Glob() {}

    /**
     * A pattern that is found in each path that the glob chooses. As in {@code .gitignore}, a glob without a slash
     * matches a name at any depth, one with a slash starts at the top, and a folder stands for all that is in it.
     */
    public static Pattern compile(String glob) {
        String whole = glob.endsWith("/") ? glob.substring(0, glob.length() - 1) : glob;
        if (whole.isEmpty()) {
            throw new IllegalArgumentException("a glob cannot be empty");
        }
        String start = whole.contains("/") ? "^" : "(?:^|/)";
        try {
            return Pattern.compile(start + translate(whole.replaceFirst("^\\.?/", "")) + "(?:/|\\z)", Pattern.DOTALL);
        } catch (PatternSyntaxException fault) {
            throw new IllegalArgumentException("the glob '" + glob + "' has a broken [...] or {...}", fault);
        }
    }

    private static String translate(String glob) {
        StringBuilder regex = new StringBuilder();
        int braces = 0;
        for (Matcher token = TOKEN.matcher(glob); token.find(); ) {
            String part = token.group();
            regex.append(
                    switch (part) {
                        case "**/" -> "(?:.*/)?";
                        case "**" -> ".*";
                        case "*" -> "[^/]*";
                        case "?" -> "[^/]";
                        case "[", "{" -> "(?:";
                        case "," -> braces > 0 ? "|" : ",";
                        case "}" -> braces > 0 ? ")" : "\\}";
                        default ->
                            part.startsWith("[")
                                    ? oneOf(part.substring(1, part.length() - 1))
                                    : literal(part.codePointAt(0));
                    });
            braces = Math.max(0, braces + (part.equals("{") ? 1 : part.equals("}") ? -1 : 0));
        }
        return regex.toString();
    }

    private static String oneOf(String members) {
        boolean negated = members.startsWith("!") || members.startsWith("^");
        StringBuilder regex = new StringBuilder(negated ? "[^/" : "[");
        members.codePoints()
                .skip(negated ? 1 : 0)
                .forEach(symbol -> regex.append(symbol == '-' ? "-" : literal(symbol)));
        return regex.append(']').toString();
    }

    private static String literal(int symbol) {
        return "\\x{" + Integer.toHexString(symbol) + "}";
    }
}
