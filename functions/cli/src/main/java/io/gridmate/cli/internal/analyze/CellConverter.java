package io.gridmate.cli.internal.analyze;

import io.gridmate.engine.Cell;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the {@code ROW,COL} of {@code --start}. */
public final class CellConverter implements ITypeConverter<Cell> {
    @Override
    public Cell convert(String text) {
        if (!text.matches(" *\\d{1,9} *, *\\d{1,9} *")) {
            throw new TypeConversionException("'" + text + "' is not ROW,COL, two numbers counted from 0");
        }
        int comma = text.indexOf(',');
        return new Cell(
                Integer.parseInt(text.substring(0, comma).strip()),
                Integer.parseInt(text.substring(comma + 1).strip()));
    }
}
