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

    /** Globs such as {@code *.zip}, if there are no others, were meant to choose the archive and not its entries. */
    static NameFilter forEntries(ReadOptions options) {
        boolean onlyArchives = options.include().stream().allMatch(NameFilter::namesArchive);
        return new NameFilter(onlyArchives ? List.of() : options.include(), options.exclude());
    }

    /** Whether to read the file at this {@code /}-separated relative path. Litter is never read. */
    public boolean accepts(String path) {
        return !Litter.isLitter(path) && (include.isEmpty() || matches(include, path)) && !matches(exclude, path);
    }

    public static void check(List<String> globs) {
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
