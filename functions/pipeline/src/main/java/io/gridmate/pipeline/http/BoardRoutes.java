package io.gridmate.pipeline.http;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Options;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.ResultPrinter;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOBiConsumer;

/** The routes that solve the boards in a request's body: {@code /analyze} and {@code /review}. */
final class BoardRoutes {
    /** What {@code analyze -} calls its input. */
    private static final String SOURCE = "-";

    private static final String RECORDS = "application/x-ndjson";
    private static final String SUMMARY = "text/csv; charset=utf-8";
    private static final Map<String, String> REPLY_TYPES =
            Map.of("text/csv", SUMMARY, "text/*", SUMMARY, RECORDS, RECORDS, "application/*", RECORDS, "*/*", RECORDS);
    private static final Pattern QUALITY = Pattern.compile(";\\s*q=([01](?:\\.\\d*)?)");

    private final ApiLimits limits;
    private final Options defaults;
    private final SolverQueue solvers;

    BoardRoutes(ApiLimits limits, Options defaults) {
        this.limits = limits;
        this.defaults = defaults.withLimits(limits.forOneSolver());
        this.solvers = new SolverQueue(limits);
    }

    ApiReply analyze(ApiRequest request) throws IOException {
        Analyzer analyzer = new Analyzer(defaults.overriddenBy(QueryOptions.read(request.query())));
        String type = replyType(request.header("accept").orElse(""));
        IOBiConsumer<InputStream, OutputStream> work = type.equals(SUMMARY)
                ? (file, csv) -> summarize(analyzer, file, csv)
                : (file, records) -> analyzer.analyze(SOURCE, file, records);
        return ApiReply.of(200, type, solvers.run(request, limits.bodyBytes(), work));
    }

    ApiReply review(ApiRequest request) throws IOException {
        request.requireNoQuery();
        return ApiReply.of(200, ApiReply.JSON, solvers.run(request, limits.jsonBytes(), this::review));
    }

    private void review(InputStream body, OutputStream reply) throws IOException {
        Json game = Json.parse(body.readAllBytes());
        if (!game.has("moves")) {
            throw new IllegalArgumentException("\"moves\" is missing; before the first move it is []");
        }
        reply.write(InlineBoard.answer(game, defaults).json());
    }

    private static void summarize(Analyzer analyzer, InputStream file, OutputStream csv) throws IOException {
        csv.write(SummaryCsv.header());
        analyzer.read(SOURCE, file, reading -> ResultPrinter.SUMMARY_ROWS.print(analyzer.solve(reading), csv));
    }

    /** The type that the Accept header rates highest, the earlier of equals, or else records. */
    private static String replyType(String accept) {
        String best = RECORDS;
        double bestQuality = 0;
        for (String range : accept.toLowerCase(Locale.ROOT).split(",", -1)) {
            String type = REPLY_TYPES.get(range.split(";", -1)[0].strip());
            Matcher stated = QUALITY.matcher(range);
            double quality = stated.find() ? Double.parseDouble(stated.group(1)) : 1;
            if (type != null && quality > bestQuality) {
                best = type;
                bestQuality = quality;
            }
        }
        return best;
    }
}
