package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the pipes and the labels of rows and columns that a table has around its cells. */
record TableDetector(LineLookahead lines, Symbols symbols) {
    private static final Pattern MARKDOWN_RULE = Pattern.compile("[\\s|:]*+-[-\\s:]*+\\|[-\\s|:]*+");
    private static final Pattern TENS_OF_RULER = Pattern.compile("[ 0]{9,}+1[\\d ]*+");
    private static final int PIPED_ROWS_CHECKED = 3;

    /** If such a table starts at the next line, passes what stands above its rows, and has their frame left out. */
    boolean enter(List<Problem> doubts) {
        String first = lines.peek(0).raw();
        boolean tens =
                TENS_OF_RULER.matcher(first).matches() && lines.peek(1).text().contains("7890");
        int top = tens || TableFrame.isBorder(first) ? 1 : 0;
        boolean piped = isPiped(top);
        lines.setFrame(piped ? TableFrame.PIPES : TableFrame.NONE);

        boolean ruled = TableFrame.isBorder(lines.peek(top + 1).raw());
        int firstRow = top + (ruled ? 2 : 1);
        ColumnLabels columns = new ColumnLabels(lines.peek(top), lines.peek(firstRow), symbols);
        boolean corner = columns.leaveCorner();
        boolean labelled = corner || ((piped && ruled) ? columns.couldBeHeading() : columns.areLabels());
        if (labelled && !corner && !ruled) {
            String cause = "the line was taken for the labels of the columns, not for a row";
            doubts.add(ErrorCode.COLUMN_LABELS.at(lines.text().line() + top, cause));
        }
        lines.skip(labelled ? firstRow : piped ? top : 0);

        RowLabels rows = new RowLabels(lines, symbols);
        boolean counted = !corner && rows.areCounted();
        if (counted) {
            String cause = "the first column was taken for the labels of the rows, not for cells";
            doubts.add(ErrorCode.ROW_LABELS.at(lines.text().line(), cause));
        }
        if (corner || counted) {
            lines.setFrame(rows.frame(piped));
        }
        return piped || labelled || counted;
    }

    /** Markdown says so by its rule. Otherwise each line has pipes, with whole values between them. */
    private boolean isPiped(int top) {
        if (symbols.isStated('|') || !lines.peek(top).raw().contains("|")) {
            return false;
        } else if (MARKDOWN_RULE.matcher(lines.peek(top + 1).raw()).matches()) {
            return true;
        }
        List<String> raw = lines.block(top).map(Line::raw).toList();
        List<String> rows = raw.stream()
                .map(line -> Fields.trim(TableFrame.PIPES.unpiped(line), symbols))
                .toList();
        Stream<String> belowHeading =
                rows.stream().skip(rows.size() > 1 ? 1 : 0).limit(PIPED_ROWS_CHECKED);
        return (rows.size() > 1 || lines.peek(top).raw().contains(" | "))
                && raw.stream().noneMatch(line -> line.contains(","))
                && rows.stream().allMatch(row -> row.contains(","))
                && belowHeading
                        .flatMap(row -> Stream.of(row.split(" *, *", -1)))
                        .allMatch(symbols::mayBeValue);
    }
}
