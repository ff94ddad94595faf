package io.gridmate.formats.internal.read.declared;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.cells.TextRows;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** Turns each sheet of an {@code .xlsx} workbook into the text that saving it with tabs would give. */
public final class Workbook {
    private Workbook() {}

    /** The text of each sheet that holds values, by the sheet's name. */
    public static Map<String, String> sheetsOf(byte[] file, SizeLimits limits) {
        Map<String, String> sheets = new LinkedHashMap<>();
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(file))) {
            long room = limits.mostText() / 2;
            for (org.dhatim.fastexcel.reader.Sheet sheet : workbook.getSheets().toList()) {
                String text = textOf(sheet, room, limits);
                room -= text.length();
                if (!text.isBlank()) {
                    sheets.put(sheet.getName(), text);
                }
            }
        } catch (BadBoard tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException other) {
            String cause = "this is an office document but no sound .xlsx workbook (" + other.getMessage() + ")";
            throw new BadBoard(ErrorCode.UNSUPPORTED_FORMAT, cause + "; export the board's sheet as CSV");
        }
        if (sheets.isEmpty()) {
            throw new BadBoard(ErrorCode.EMPTY, "no sheet of the workbook holds values");
        }
        return sheets;
    }

    /** A sheet stores only the rows and cells that were used, so they are filled up to a rectangle from A1. */
    private static String textOf(org.dhatim.fastexcel.reader.Sheet sheet, long room, SizeLimits limits)
            throws IOException {
        Map<Integer, String> lines = new HashMap<>();
        int height = 0;
        int width = 1;
        try (Stream<Row> rows = sheet.openStream()) {
            for (Row row : (Iterable<Row>) rows.filter(used -> used.getCellCount() > 0)::iterator) {
                height = Math.max(height, row.getRowNum());
                width = Math.max(width, row.getCellCount());
                if ((long) height * (width + TextRows.ROW_BYTES) > room) {
                    throw limits.tooLittleHeap("the sheet " + sheet.getName(), height);
                }
                lines.put(row.getRowNum(), row.stream().map(Workbook::valueOf).collect(Collectors.joining("\t")));
            }
        }
        StringBuilder text = new StringBuilder();
        for (int number = 1; number <= height; number++) {
            String line = lines.getOrDefault(number, "");
            int tabs = (int) line.chars().filter(sign -> sign == '\t').count();
            text.append(line).append("\t".repeat(width - 1 - tabs)).append('\n');
        }
        return text.toString();
    }

    private static String valueOf(org.dhatim.fastexcel.reader.@Nullable Cell cell) {
        if (cell == null || cell.getType() == CellType.EMPTY) {
            return "";
        }
        // A formula that was never worked out has no value, which is not the same as an empty cell.
        return cell.getValue() == null ? "#N/A" : cell.getValue().toString().replaceAll("\\R|\\t", " ");
    }
}
