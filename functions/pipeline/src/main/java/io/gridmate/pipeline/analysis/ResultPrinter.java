package io.gridmate.pipeline.analysis;

import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.SummaryCsv;
import java.io.IOException;
import java.io.OutputStream;

/** How a result is written: as a record, or as a verdict for a person. Any thread may call it. */
public interface ResultPrinter {
    ResultPrinter RECORDS = RecordWriter::write;

    /** The rows of the summary, for which no table is built. The caller writes the header. */
    ResultPrinter SUMMARY_ROWS = (result, out) -> out.write(SummaryCsv.row(result.summary()));

    void print(Result result, OutputStream out) throws IOException;
}
