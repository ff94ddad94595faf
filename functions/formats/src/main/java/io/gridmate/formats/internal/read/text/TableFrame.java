package io.gridmate.formats.internal.read.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands around the cells in each row of a table.
 *
 * @param piped whether pipes part the cells, as in Markdown
 * @param label what a row's label and its separator look like, if rows have them
 * @param column where the cells start, if blanks pad the labels
 */
record TableFrame(boolean piped, Optional<Pattern> label, int column) {
    static final TableFrame NONE = new TableFrame(false, Optional.empty(), 0);
    static final TableFrame PIPES = new TableFrame(true, Optional.empty(), 0);

    /** A line drawn across a table, such as {@code |---|---|}. */
    private static final Pattern BORDER = Pattern.compile("(?=.*(?:--|==|:-|-:|\\|-\\|))[-=+|:\\s]*+");

    static boolean isBorder(String raw) {
        return (raw.contains("-") || raw.contains("=")) && BORDER.matcher(raw).matches();
    }

    /** A piped line with commas for its pipes, and no comma after its last cell. */
    String unpiped(String raw) {
        return piped && !isBorder(raw) ? raw.replaceFirst("\\|\\s*$", "").replace('|', ',') : raw;
    }

    /** How many characters of a line come before its first cell's field. */
    int marginOf(String raw) {
        int margin = piped && !isBorder(raw) && raw.stripLeading().startsWith("|") ? raw.indexOf('|') + 1 : 0;
        if (label.isPresent() && !isBorder(raw)) {
            Matcher found = label.get().matcher(unpiped(raw));
            margin = margin < found.regionEnd()
                            && found.region(margin, found.regionEnd()).lookingAt()
                    ? found.end()
                    : 0;
        }
        while (margin > 0 && margin < column && raw.startsWith(" ", margin)) {
            margin++;
        }
        return margin;
    }
}
