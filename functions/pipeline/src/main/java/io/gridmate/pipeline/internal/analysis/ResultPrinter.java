package io.gridmate.pipeline.internal.analysis;

import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import java.io.IOException;
import java.io.OutputStream;

/** How a result is written: as a record, or as a verdict for a person. Any thread may call it. */
public interface ResultPrinter {
    ResultPrinter RECORDS = RecordWriter::write;

    void print(Result result, OutputStream out) throws IOException;
}
