package io.gridmate.formats.internal.read.text;

import java.util.regex.Pattern;

/** The lines that are never part of a board, wherever they stand and however long they are. */
public final class Asides {
    private static final Pattern ASIDE = Pattern.compile(String.join(
            "|",
            // Legends: "# = wall", "wall: #" and ". free", and their heading.
            "(?:['\"]?\\S['\"]?\\s*[=:]|\\S{1,5}\\s+(?:[-–=:]|[-=]>|is|means)\\s|\\S{1,5}:\\s)\\s*(?:a )?\\p{L}\\p{Ll}{2}[^\\[{]*",
            "\\p{L}\\p{Ll}{2,}\\s*[=:]\\s*['\"]?[^\\p{L}\\s]",
            "[^\\p{L}\\d]['\"]? +\\p{Ll}{3,}( \\p{Ll}+)?|[\\p{Lu}\\d] +\\p{Ll}{4,}",
            "(?:Legend|Key):",
            // A code fence, and the size that pandas prints last.
            "```.*",
            "\\[\\d+ rows x \\d+ columns]"));

    private Asides() {}

    public static boolean matches(String text) {
        return ASIDE.matcher(text).matches();
    }
}
