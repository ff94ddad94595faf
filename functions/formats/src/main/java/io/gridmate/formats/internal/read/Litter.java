package io.gridmate.formats.internal.read;

import java.util.Locale;
import java.util.Set;

/** The files that operating systems, office programs and Git leave among a user's own. */
public final class Litter {
    private static final Set<String> NAMES = Set.of(
            "__macosx",
            ".ds_store",
            ".appledouble",
            ".localized",
            ".spotlight-v100",
            ".fseventsd",
            ".trashes",
            ".temporaryitems",
            "icon\r",
            "thumbs.db",
            "ehthumbs.db",
            "desktop.ini",
            "$recycle.bin",
            "system volume information",
            ".git",
            ".gitattributes",
            ".gitignore",
            ".gitkeep");

    private Litter() {}

    /** Whether the file at this {@code /}-separated path is litter, or lies in a folder that is. */
    public static boolean isLitter(String path) {
        for (String name : path.toLowerCase(Locale.ROOT).split("/", -1)) {
            if (NAMES.contains(name)
                    || name.startsWith("._")
                    || name.startsWith("~$")
                    || name.startsWith(".~lock.")
                    || name.endsWith(":zone.identifier")) {
                return true;
            }
        }
        return false;
    }
}
