package io.gridmate.benchmarks.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Options;
import io.gridmate.tools.generate.Family;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Times warm requests to {@code gridmate serve} on one open connection, beside empty requests to the same server and
 * the same analysis in this JVM. The three take turns, and each figure is a median. The client is a bare socket,
 * because a library's overhead would count on both sides of the ratio and flatter it.
 */
final class HttpSuite {
    private static final int BOARDS = 50;
    private static final int ROUNDS = 5000;

    private final Analyzer analyzer = new Analyzer(Options.defaults());
    private final Socket connection;
    private final InputStream replies;

    private HttpSuite(Socket connection) throws IOException {
        this.connection = connection;
        this.replies = new BufferedInputStream(connection.getInputStream(), 1 << 16);
        connection.setTcpNoDelay(true);
    }

    static void run(long seed) throws IOException {
        Process server = new Launcher("-Xmx256m").start(Redirect.PIPE, "serve", "--port=0");
        try {
            URI url = URI.create(server.inputReader(US_ASCII).readLine());
            try (Socket connection = new Socket(url.getHost(), url.getPort())) {
                new HttpSuite(connection).report(new Random(seed));
            }
        } finally {
            server.destroy();
        }
    }

    private void report(Random seeds) throws IOException {
        Report report = new Report(
                "POST /analyze, 100×100",
                List.of(
                        "request, µs",
                        "empty request, µs",
                        "analysis, µs",
                        "÷ (empty + analysis)",
                        "÷ (2 × empty + analysis)"));
        for (int percent : List.of(1, 10, 35)) {
            List<byte[]> files = new ArrayList<>();
            while (files.size() < BOARDS) {
                files.add(Family.RANDOM
                        .board(100, 100, percent / 100.0, seeds.nextLong())
                        .toString()
                        .getBytes(US_ASCII));
            }
            measure(files); // Warms both JVMs up.
            report.row(percent + "% traps", measure(files));
        }
    }

    private List<Double> measure(List<byte[]> files) throws IOException {
        long[][] nanos = new long[3][ROUNDS];
        byte[] emptyRequest = requestFor(new byte[0]);
        for (int round = 0; round < ROUNDS; round++) {
            byte[] file = files.get(round % files.size());
            byte[] request = requestFor(file);
            ByteArrayOutputStream records = new ByteArrayOutputStream(1 << 15);
            long began = System.nanoTime();
            byte[] reply = send(request);
            long answered = System.nanoTime();
            send(emptyRequest);
            long emptyAnswered = System.nanoTime();
            analyzer.analyze("-", new ByteArrayInputStream(file), records);
            nanos[2][round] = System.nanoTime() - emptyAnswered;
            nanos[1][round] = emptyAnswered - answered;
            nanos[0][round] = answered - began;
            if (!Arrays.equals(reply, records.toByteArray())) {
                throw new IllegalStateException("the server's records differ from the analyzer's");
            }
        }
        double request = medianMicros(nanos[0]);
        double empty = medianMicros(nanos[1]);
        double analysis = medianMicros(nanos[2]);
        return List.of(request, empty, analysis, request / (empty + analysis), request / (2 * empty + analysis));
    }

    private static byte[] requestFor(byte[] file) {
        String head = "POST /analyze HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + file.length + "\r\n\r\n";
        return (head + new String(file, US_ASCII)).getBytes(US_ASCII);
    }

    /** Returns the body of the reply. */
    private byte[] send(byte[] request) throws IOException {
        connection.getOutputStream().write(request);
        int length = 0;
        for (String line = readLine(); !line.isEmpty(); line = readLine()) {
            if (line.toLowerCase(Locale.ROOT).startsWith("content-length:")) {
                length = Integer.parseInt(line.substring(line.indexOf(':') + 1).strip());
            }
        }
        return replies.readNBytes(length);
    }

    private String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = replies.read(); next != '\n'; next = replies.read()) {
            if (next < 0) {
                throw new EOFException("the server closed the connection");
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    private static double medianMicros(long[] nanos) {
        Arrays.sort(nanos);
        return nanos[nanos.length / 2] / 1e3;
    }
}
