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

    boolean isNone() {
        return !piped && label.isEmpty();
    }

    /** The line without this frame, and with commas for the pipes between its cells. */
    Line parse(String raw, boolean whole, LineParser parser) {
        if (piped && BORDER.matcher(raw).matches()) {
            return Line.undivided(Line.Kind.BORDER, raw, whole);
        }
        String row = piped ? raw.replaceFirst("(\\|.*)\\|\\s*$", "$1").replace('|', ',') : raw;
        // In a table without outer pipes, one after blanks follows an empty corner.
        boolean outer = raw.startsWith("|") || (raw.stripLeading().startsWith("|") && row.length() < raw.length());
        int margin = piped && outer ? raw.indexOf('|') + 1 : 0;
        if (label.isPresent()) {
            Matcher found = label.get().matcher(row).region(margin, row.length());
            margin = found.lookingAt() ? found.end() : 0;
        }
        while (margin > 0 && margin < column && row.startsWith(" ", margin)) {
            margin++;
        }
        return parser.parse(row.substring(0, margin), row.substring(margin), whole);
    }
}
