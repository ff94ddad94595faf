package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.internal.read.cells.TextRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the labels round rows of characters: a ruler above them, and a number or a letter before each. */
final class Rulers {
    private static final Pattern ROW_LABEL = Pattern.compile("\\s*+(\\d{1,9}+(?=\\D)|\\p{Alpha}(?=[ :|]))(?: ?[:|])?");

    private static final Pattern TENS = Pattern.compile("(?: {9}|0{9})[ \\d]+");

    /** The units, and above them the tens and the hundreds. */
    private static final int MOST_RULERS = 3;

    /** The rows without their labels, and which those were. */
    record Unlabelled(List<TextRow> rows, Layout.Sides labels) {}

    private Rulers() {}

    static Optional<Unlabelled> strip(List<TextRow> all) {
        List<TextRow> rows = all.subList(rulerLines(all), all.size());
        boolean ruled = rows.size() < all.size();
        Optional<List<TextRow>> unnumbered = withoutRowLabels(rows, ruled);
        if (unnumbered.isPresent()) {
            return Optional.of(new Unlabelled(unnumbered.get(), ruled ? Layout.Sides.BOTH : Layout.Sides.ROWS));
        }
        boolean telling = ruled && rows.get(0).text().strip().length() >= Labels.TELLING;
        return telling ? Optional.of(new Unlabelled(rows, Layout.Sides.COLUMNS)) : Optional.empty();
    }

    private static int rulerLines(List<TextRow> rows) {
        int tens = 0;
        while (tens < Math.min(MOST_RULERS, rows.size()) - 1
                && TENS.matcher(rows.get(tens).text()).matches()) {
            tens++;
        }
        String units = rows.get(tens).text().strip();
        return tens + 1 < rows.size() && units.length() > 1 && Labels.isRuler(units) ? tens + 1 : 0;
    }

    private static Optional<List<TextRow>> withoutRowLabels(List<TextRow> rows, boolean underRuler) {
        List<String> labels = new ArrayList<>();
        List<TextRow> rests = new ArrayList<>();
        for (TextRow row : rows) {
            Matcher label = ROW_LABEL.matcher(row.text());
            // Labels never repeat, which spares most tables their other rows.
            if (!label.lookingAt()
                    || (!labels.isEmpty() && labels.get(labels.size() - 1).equals(label.group(1)))) {
                return Optional.empty();
            }
            labels.add(label.group(1));
            rests.add(row.from(label.end()));
        }
        boolean digits = rests.stream().allMatch(row -> row.text().strip().matches("\\d+"));
        if (!Labels.count(labels) || (!underRuler && rows.size() < (digits ? Labels.TELLING : 2))) {
            return Optional.empty();
        }
        // Past one space after the label, spaces may be floor, unless they are all alike.
        int margin = TextRow.indentation(rests);
        int gap = rests.stream().allMatch(row -> row.text().lastIndexOf(' ') < margin) ? margin : Math.min(1, margin);
        return Optional.of(rests.stream().map(row -> row.from(gap)).toList());
    }
}
