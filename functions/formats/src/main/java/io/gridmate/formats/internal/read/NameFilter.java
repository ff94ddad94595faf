package io.gridmate.formats.internal.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Chooses among a folder's files, or an archive's entries, by {@code --include} and {@code --exclude}. */
public final class NameFilter {
    private final List<Pattern> include;
    private final List<Pattern> exclude;

    private NameFilter(List<String> include, List<String> exclude) {
        this.include = compile(include);
        this.exclude = compile(exclude);
    }

    public static NameFilter forFiles(ReadOptions options) {
        return new NameFilter(options.include(), options.exclude());
    }

    /** A glob such as {@code *.zip} was meant to choose the archive itself, so it does not narrow the entries. */
    public static NameFilter forEntries(ReadOptions options) {
        List<String> include = new ArrayList<>();
        for (String glob : options.include()) {
            if (!namesArchive(glob)) {
                include.add(glob);
            }
        }
        return new NameFilter(include, options.exclude());
    }

    /** Whether to read the file at this {@code /}-separated relative path. Litter is never read. */
    public boolean accepts(String path) {
        return !Litter.isLitter(path) && (include.isEmpty() || matches(include, path)) && !matches(exclude, path);
    }

    static void check(List<String> globs) {
        compile(globs);
    }

    private static boolean namesArchive(String glob) {
        return glob.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private static List<Pattern> compile(List<String> globs) {
        List<Pattern> patterns = new ArrayList<>();
        for (String glob : globs) {
            patterns.add(Glob.compile(glob));
        }
        return patterns;
    }

    private static boolean matches(List<Pattern> patterns, String path) {
        for (Pattern pattern : patterns) {
            if (pattern.matcher(path).find()) {
                return true;
            }
        }
        return false;
    }
}
