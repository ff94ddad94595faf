package io.gridmate.pipeline.internal.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.Result;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a run leaves in its output folder or prefix, and how to tell that from other files. */
public final class OutputLayout {
    public static final String RESULTS = "results/";
    public static final String SUMMARY = SummaryCsv.FILE_NAME;

    /** Enough for a record's start with the longest path. */
    private static final int START_BYTES = 1 << 15;

    private static final int SECTOR_BYTES = 512;

    private static final String RECORD_START =
            "\\{\"format\":\"gridmate/\\d+\",\"source\":(\"(?:[^\"\\\\]++|\\\\.)*+\")";

    private OutputLayout() {}

    public static String resultKey(String source) {
        return RESULTS + source + Result.FILE_SUFFIX;
    }

    /** Refuses an output whose summary would replace a file that is not Gridmate's. */
    public static void check(Store output) throws IOException {
        Optional<SourceFile> file = output.find(SUMMARY);
        if (file.isPresent() && !isSummary(file.get())) {
            throw WorkFault.Kind.BAD_REQUEST.because(
                    output.locate(SUMMARY)
                            + " is not a summary that Gridmate wrote, and is never overwritten: move it or choose another output");
        }
    }

    /** Whether the file starts with the header of this release or an earlier one, which had fewer columns at the end. */
    public static boolean isSummary(SourceFile file) throws IOException {
        if (file.size() == SourceFile.UNKNOWN_SIZE) {
            return false;
        }
        String start = startOf(file.open().bytes());
        String columns = start.split("\r", 2)[0] + ",";
        String all = new String(SummaryCsv.header(), UTF_8).strip() + ",";
        return isBlank(start) || (columns.contains(",message,") && all.startsWith(columns));
    }

    /** The {@code source} of the records in the file where this source's result goes. Empty if it holds no records. */
    static Optional<String> recordedSource(Store output, String source) throws IOException {
        String start = startOf(output.read(resultKey(source)));
        Matcher record = Pattern.compile(RECORD_START).matcher(start);
        if (record.lookingAt()) {
            return Optional.of(Json.parse(record.group(1)).text());
        }
        return isBlank(start) ? Optional.of(source) : Optional.empty();
    }

    private static String startOf(InputStream file) throws IOException {
        try (file) {
            return new String(file.readNBytes(START_BYTES), UTF_8);
        }
    }

    /** What a power cut leaves of a file that had not reached the disk. */
    private static boolean isBlank(String start) {
        return start.chars().limit(SECTOR_BYTES).allMatch(symbol -> symbol == 0);
    }
}
