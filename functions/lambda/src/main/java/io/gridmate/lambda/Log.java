package io.gridmate.lambda;

import io.gridmate.pipeline.json.Json;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** One JSON object a line, with the fields that Lambda's level filter looks for. No key can forge a line. */
record Log(PrintStream stdout, Optional<String> requestId) {
    enum Level {
        INFO,
        WARN,
        ERROR
    }

    void write(Level level, String message, Json facts) {
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Json line = Json.object("timestamp", now.toString())
                .with("level", level.name())
                .with("message", message)
                .with("requestId", requestId);
        print(line.withAll(facts));
    }

    /** As bytes, because the stream's own encoding may be ASCII. */
    void print(Json line) {
        stdout.writeBytes(line.line());
        stdout.flush();
    }

    void fault(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        write(Level.ERROR, "failed", Json.object("reason", fault.toString()).with("stackTrace", trace.toString()));
    }
}
