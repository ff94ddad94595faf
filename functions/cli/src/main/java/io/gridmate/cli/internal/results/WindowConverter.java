package io.gridmate.cli.internal.results;

import io.gridmate.render.Window;
import java.util.Arrays;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the {@code ROW,COL,ROWS,COLS} of {@code --window}. */
final class WindowConverter implements ITypeConverter<Window> {
    @Override
    public Window convert(String text) {
        if (text.matches("\\d{1,9}(,\\d{1,9}){3}")) {
            int[] numbers = Arrays.stream(text.split(",", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (numbers[2] > 0 && numbers[3] > 0) {
                return new Window(numbers[0], numbers[1], numbers[2], numbers[3]);
            }
        }
        throw new TypeConversionException(
                "'" + text + "' is not ROW,COL,ROWS,COLS: a corner counted from 0, and a size of at least 1 by 1");
    }
}
