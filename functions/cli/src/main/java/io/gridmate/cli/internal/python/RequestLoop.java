package io.gridmate.cli.internal.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.json.Json;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/**
 * The process behind the Python package, which analyzes one file after another, each under options of its own.
 *
 * <p>A request is the byte 1, the length of a JSON header in four bytes, and the header. That has {@code source},
 * {@code options}, and either {@code path} or the number of {@code bytes} that follow. The reply is the records, or else
 * a message about the options, and then the byte 0. Any other fault ends the process, as does the end of its input.
 */
public final class RequestLoop {
    private RequestLoop() {}

    public static void main(String[] args) throws IOException {
        DataInputStream in = new DataInputStream(System.in);
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
        FileAnalyzer shared =
                new FileAnalyzer(Options.defaults(), Runtime.getRuntime().availableProcessors());
        while (in.read() == 1) {
            Json request = Json.parse(in.readNBytes(in.readInt()));
            // All of it is read before anything is written, so neither side can wait for the other.
            byte[] content = new byte[(int) request.get("bytes").numberOr(0)];
            in.readFully(content);
            answer(request, content, shared, out);
            out.write(0);
            out.flush();
        }
    }

    private static void answer(Json request, byte[] content, FileAnalyzer shared, OutputStream out) throws IOException {
        FileAnalyzer analyzer;
        try {
            Options options = with(shared.options(), request.get("options"));
            analyzer = new FileAnalyzer(options, shared.metadataOptions(), shared.solvers(), shared.deadline());
        } catch (IllegalArgumentException wrong) {
            out.write(Terminal.printable(String.valueOf(wrong.getMessage())).getBytes(UTF_8));
            return;
        }
        try (InputStream file = request.has("path")
                ? new FileInputStream(request.get("path").text())
                : new ByteArrayInputStream(content)) {
            analyzer.analyze(request.get("source").text(), Map.of(), file, out, summary -> {});
        }
    }

    /** Each option comes as a list of words, which are the parts of one value unless the option may be repeated. */
    private static Options with(Options defaults, Json stated) {
        Options options = defaults;
        for (String key : stated.names()) {
            List<String> words =
                    stated.get(key).items().stream().map(Json::text).toList();
            boolean repeats = Option.named(key)
                    .filter(option -> option.kind() == Option.Kind.LIST)
                    .isPresent();
            for (String value : repeats ? words : List.of(String.join(",", words))) {
                options = options.with(key, value);
            }
        }
        return options;
    }
}
