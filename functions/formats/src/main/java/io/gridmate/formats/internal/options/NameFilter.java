package io.gridmate.formats.internal.options;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Chooses among a folder's files, or an archive's entries, by {@code --include} and {@code --exclude}. */
public final class NameFilter {
    /** The files and folders that operating systems, office programs, Git and data tools leave among a user's own. */
    private static final Pattern SYSTEM_FILE = Glob.compile("{__macosx,.ds_store,._*,.appledouble,.localized,icon\r,"
            + ".spotlight-v100,.fseventsd,.trashes,.temporaryitems,thumbs.db,ehthumbs.db,desktop.ini,$recycle.bin,"
            + "system volume information,*:zone.identifier,~$*,.~lock.*,.git,.gitattributes,.gitignore,.gitkeep,"
            + ".gitmodules,.svn,.hg,.keep,.placeholder,.s3keep,.emptyfolderplaceholder,*_$folder$,_success,_temporary,"
            + "_committed_*,_started_*,.*.crc,.*.swp,.ipynb_checkpoints,__pycache__}");

    /** Notes about a folder. Unlike the above, a folder of such a name is read. */
    private static final Pattern NOTES_FILE = Pattern.compile("(^|/)(readme|licen[cs]e)(\\.(md|txt|rst))?\\z");

    private final List<Pattern> include;
    private final List<Pattern> exclude;

    public NameFilter(List<String> include, List<String> exclude) {
        this.include = include.stream().map(Glob::compile).toList();
        this.exclude = exclude.stream().map(Glob::compile).toList();
    }

    /** Globs such as {@code *.zip}, if there are no others, were meant to choose the archive and not its entries. */
    public static NameFilter forEntries(List<String> include, List<String> exclude) {
        boolean onlyArchives =
                include.stream().allMatch(glob -> glob.matches("(?is).*\\.(zip|npz|tar|tar\\.(gz|xz|bz2|zst)|tgz)"));
        return new NameFilter(onlyArchives ? List.of() : include, exclude);
    }

    /** Whether to read the file at this {@code /}-separated relative path. A system file is never read. */
    public boolean accepts(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        boolean system =
                SYSTEM_FILE.matcher(lower).find() || NOTES_FILE.matcher(lower).find();
        return !system && (include.isEmpty() || matches(include, path)) && !matches(exclude, path);
    }

    private static boolean matches(List<Pattern> patterns, String path) {
        return patterns.stream().anyMatch(pattern -> pattern.matcher(path).find());
    }
}
