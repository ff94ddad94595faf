package io.gridmate.formats.internal.read;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Globs over labels. The JDK's own work on {@code Path}s, which an S3 key or an entry's name need not be, and follow
 * the platform's rules.
 */
final class Glob {
    private Glob() {}

    /**
     * A pattern that is found in each path that the glob chooses. As in {@code .gitignore}, a glob without a slash
     * matches a name at any depth, one with a slash starts at the top, and a folder stands for all that is in it.
     */
    static Pattern compile(String glob) {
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
        int at = 0;
        while (at < glob.length()) {
            int symbol = glob.codePointAt(at);
            int next = at + Character.charCount(symbol);
            if (glob.startsWith("**/", at)) {
                regex.append("(?:.*/)?");
                next = at + 3;
            } else if (glob.startsWith("**", at)) {
                regex.append(".*");
                next = at + 2;
            } else if (symbol == '*' || symbol == '?') {
                regex.append(symbol == '*' ? "[^/]*" : "[^/]");
            } else if (symbol == '[') {
                int close = glob.indexOf(']', at + 2);
                regex.append(close < 0 ? "(" : oneOf(glob.substring(next, close)));
                next = Math.max(next, close + 1);
            } else if (symbol == '{') {
                braces++;
                regex.append("(?:");
            } else if (braces > 0 && (symbol == ',' || symbol == '}')) {
                braces -= symbol == '}' ? 1 : 0;
                regex.append(symbol == '}' ? ')' : '|');
            } else {
                regex.append(literal(symbol));
            }
            at = next;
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
