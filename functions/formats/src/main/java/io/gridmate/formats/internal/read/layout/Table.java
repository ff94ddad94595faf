package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Sheet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rows of fields, perhaps with labels and with a margin of empty fields. */
final class Table {
    private static final int SAMPLE = 64;
    private static final Pattern DIGITS = Pattern.compile("-?\\d*");
    private static final Pattern INDEX_NAME = Pattern.compile("(?i)id|index|row|r|y|unnamed: 0");

    record Row(long line, List<String> fields, boolean isIndented) {
        String field(int col) {
            return col < fields.size() ? fields.get(col) : "";
        }

        int firstFilled() {
            return (int) fields.stream().takeWhile(String::isEmpty).count();
        }

        /** The column after the last field that is not empty. */
        int filledEnd() {
            int end = fields.size();
            while (end > 0 && fields.get(end - 1).isEmpty()) {
                end--;
            }
            return end;
        }
    }

    /** A row is split each time that it is asked for, since its fields take far more heap than its text. */
    private final IntFunction<Row> rows;

    private final int height;
    private final boolean hasHeading;
    private final ReadOptions options;
    private final Alphabet alphabet;

    /** The rows between those that are empty at the top and at the bottom. */
    private int top;

    private int bottom;

    /** The table has a heading if a ruled line sets its first row apart. */
    Table(int height, IntFunction<Row> rows, boolean hasHeading, ReadOptions options) {
        this.rows = rows;
        this.height = height;
        this.hasHeading = hasHeading;
        this.options = options;
        this.alphabet = options.alphabet();
        this.bottom = height;
        while (top < bottom && rows.apply(top).filledEnd() == 0) {
            top++;
        }
        while (top < bottom && rows.apply(bottom - 1).filledEnd() == 0) {
            bottom--;
        }
    }

    /** The table with every field as a cell. */
    Layout whole() {
        return layout(0, height, 0, Layout.Sides.NONE);
    }

    /** The table without its labels, if it seems to have any. */
    Optional<Layout> labelled() {
        if (bottom - top < 2) {
            return Optional.empty();
        }
        int left = margin(top, Math.min(bottom, top + SAMPLE));
        Row first = rows.apply(top);
        List<String> heads = first.fields().subList(left, first.filledEnd());
        Row second = rows.apply(top + 1);
        boolean digits = second.fields().stream().skip(left + 1L).allMatch(DIGITS.asMatchPredicate());
        int fewest = digits ? Labels.TELLING : 2;
        if (hasCorner(first, second, heads, left)) {
            return Optional.of(layout(top + 1, bottom, left + 1, Layout.Sides.BOTH));
        } else if (hasHeading && (Labels.count(heads) || Labels.areNames(heads, alphabet))) {
            return Optional.of(layout(top + 1, height, left, Layout.Sides.HEADING));
        } else if ((heads.size() >= fewest && Labels.count(heads))
                || (heads.size() > 1 && Labels.areNames(heads, alphabet))) {
            return Optional.of(layout(top + 1, height, left, Layout.Sides.COLUMNS));
        }
        boolean numbered = bottom - top >= fewest && Labels.count(labelsIn(top, left));
        return numbered ? Optional.of(layout(top, bottom, left + 1, Layout.Sides.ROWS)) : Optional.empty();
    }

    /** Whether labels on both sides meet in a corner that is empty, or left out as R does, or names an index. */
    private boolean hasCorner(Row first, Row second, List<String> heads, int left) {
        boolean leftOut =
                second.filledEnd() == first.filledEnd() + 1 && (first.isIndented() || Labels.areNames(heads, alphabet));
        String corner = heads.get(0);
        List<String> labels = leftOut && !corner.isEmpty() ? heads : heads.subList(1, heads.size());
        if (labels.isEmpty() || !Labels.areAny(labels, alphabet)) {
            return false;
        } else if (corner.isEmpty() || leftOut) {
            return Labels.areAny(labelsIn(top + 1, left), alphabet);
        }
        boolean telling =
                bottom - top > Labels.TELLING || INDEX_NAME.matcher(corner).matches();
        return telling && Labels.areNames(List.of(corner), alphabet) && Labels.count(labelsIn(top + 1, left));
    }

    /** A column's fields. Labels all differ, so it stops at the first repeat, which spares splitting the other rows. */
    private List<String> labelsIn(int fromRow, int col) {
        List<String> labels = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int row = fromRow; row < bottom && seen.size() == labels.size(); row++) {
            labels.add(rows.apply(row).field(col));
            seen.add(labels.get(labels.size() - 1));
        }
        return labels;
    }

    private int margin(int fromRow, int toRow) {
        int margin = Integer.MAX_VALUE;
        for (int at = fromRow; at < toRow && margin > 0; at++) {
            Row row = rows.apply(at);
            margin = row.filledEnd() > 0 ? Math.min(margin, row.firstFilled()) : margin;
        }
        return margin == Integer.MAX_VALUE ? 0 : margin;
    }

    private Layout layout(int fromRow, int toRow, int left, Layout.Sides labels) {
        return new Layout(() -> cells(fromRow, toRow, left), CellValues.Form.TABLE, labels);
    }

    /** Empty fields are cells if an option names a space, or if they are the one other value. Otherwise they are a margin. */
    private Sheet cells(int fromRow, int toRow, int left) {
        Sheet whole = sheet(fromRow, toRow, left, row -> row.fields().size());
        if (whole.cellsOf(Alphabet.BLANK, 1).isEmpty() || alphabet.states(Alphabet.BLANK)) {
            return whole;
        }
        List<String> values = whole.values();
        boolean areOtherValue =
                alphabet.isOneSided() && values.stream().allMatch(value -> value.isBlank() || alphabet.fixes(value));
        if (areOtherValue && !areOnlyRowEnds(whole)) {
            return whole;
        }
        // What stands under a column's label is no margin.
        int labelledEnd = fromRow > top ? rows.apply(top).filledEnd() : 0;
        ToIntFunction<Row> end = row ->
                Math.max(row.filledEnd(), Math.min(labelledEnd, row.fields().size()));
        Sheet trimmed = sheet(Math.max(fromRow, top), bottom, Math.max(left, margin(top, bottom)), end);
        if (trimmed.values().contains(Alphabet.BLANK)) {
            String cause = "is no cell; fill it, or list a space under --free or --trap";
            throw CellValues.at(trimmed, Alphabet.BLANK, ErrorCode.EMPTY_CELL, cause)
                    .holding(values);
        }
        return trimmed;
    }

    /** Whether the empty fields are just those that a separator at the end of each line leaves. */
    private boolean areOnlyRowEnds(Sheet sheet) {
        return sheet.cellsOf(Alphabet.BLANK, sheet.rows() + 1).size() == sheet.rows()
                && IntStream.range(top, bottom)
                        .mapToObj(rows)
                        .allMatch(row -> row.filledEnd() == row.fields().size() - 1);
    }

    private Sheet sheet(int fromRow, int toRow, int left, ToIntFunction<Row> end) {
        Sheet sheet = new Sheet(options);
        for (int at = fromRow; at < toRow; at++) {
            Row row = rows.apply(at);
            int right = end.applyAsInt(row);
            sheet.addValues(row.fields().subList(Math.min(left, right), right), row.line());
        }
        return sheet;
    }
}
