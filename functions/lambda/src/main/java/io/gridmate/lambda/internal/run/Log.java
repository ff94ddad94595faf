package io.gridmate.lambda.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.pipeline.json.Json;
import java.io.PrintStream;
import java.time.Instant;
import java.util.Optional;

/** One JSON object a line, with the fields that Lambda's level filter looks for. No key can forge a line. */
public record Log(PrintStream stdout, Optional<String> requestId) {
    public enum Level {
        INFO,
        WARN,
        ERROR
    }

    public void write(Level level, String message, Json facts) {
        Json line = Json.object()
                .with(
                        "timestamp",
                        Instant.ofEpochMilli(System.currentTimeMillis()).toString())
                .with("level", level.name())
                .with("message", message)
                .with("requestId", requestId);
        for (String name : facts.names()) {
            line = line.with(name, facts.get(name));
        }
        print(line);
    }

    /** As bytes, because the stream's own encoding may be ASCII. */
    void print(Json line) {
        synchronized (stdout) {
            stdout.writeBytes(line.toString().getBytes(UTF_8));
            stdout.write('\n');
            stdout.flush();
        }
    }
}
