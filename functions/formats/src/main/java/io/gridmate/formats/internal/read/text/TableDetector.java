package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the pipes and the labels of rows and columns that a table has around its cells. */
record TableDetector(LineLookahead lines) {
    private static final Pattern TENS_OF_RULER = Pattern.compile("[ 0]{9,}+1[\\d ]*+");

    /** If such a table starts at the next line, passes what stands above its rows, and has their frame left out. */
    boolean enter(List<Problem> doubts) {
        boolean piped = entersPipes();
        boolean tens = TENS_OF_RULER.matcher(lines.peek(0).raw()).matches()
                && lines.peek(1).text().contains("7890");
        int top = tens || lines.peek(0).is(Line.Kind.BORDER) ? 1 : 0;
        boolean ruled = lines.peek(top + 1).is(Line.Kind.BORDER);
        int firstRow = top + (ruled ? 2 : 1);
        ColumnLabels columns = new ColumnLabels(lines.peek(top), lines.peek(firstRow), lines.symbols);
        boolean corner = columns.leaveCorner();
        boolean labelled = corner || (ruled ? columns.couldBeHeading() : columns.areLabels());
        if (labelled && !corner && !ruled) {
            String cause = "the line was taken for the labels of the columns, not for a row";
            doubts.add(ErrorCode.COLUMN_LABELS.at(lines.text.line() + top, cause));
        }
        lines.skip(labelled ? firstRow : piped ? top : 0);

        boolean counted = !corner && RowLabel.areCounted(lines, 0);
        if (counted) {
            String cause = "the first column was taken for the labels of the rows, not for cells";
            doubts.add(ErrorCode.ROW_LABELS.at(lines.text.line(), cause));
        }
        if (corner || counted) {
            lines.setFrame(RowLabel.frameOf(lines));
        }
        return piped || labelled || counted;
    }

    /** Markdown says so by its rule. Otherwise each line has pipes, with whole values between them. */
    private boolean entersPipes() {
        String top = lines.peek(lines.peek(0).text().startsWith("+-") ? 1 : 0).raw();
        if (lines.symbols.isStated('|') || !top.contains("|") || top.contains(",")) {
            return false;
        }
        lines.setFrame(TableFrame.PIPES);
        List<Line> rows = lines.block(0)
                .takeWhile(row -> !row.isWriting() || (row.delimiter() == ',' && !Asides.matches(row.text())))
                .limit(4)
                .toList();
        boolean piped =
                (lines.peek(1).is(Line.Kind.BORDER) && lines.peek(1).raw().matches(".*\\|.*|-+\\+-.*"))
                        || (rows.size() > (top.contains(" | ") ? 0 : 1)
                                && rows.stream()
                                        .skip(rows.size() > 1 ? 1 : 0)
                                        .allMatch(row -> row.delimiter() == ','
                                                && row.values().stream().allMatch(lines.symbols::mayBeValue)));
        lines.setFrame(piped ? TableFrame.PIPES : TableFrame.NONE);
        return piped;
    }
}
