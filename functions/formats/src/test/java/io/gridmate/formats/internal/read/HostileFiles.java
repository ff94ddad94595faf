package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;

/** Prints what the reader makes of files that would exhaust a careless one. Run it with a small heap. */
final class HostileFiles {
    private HostileFiles() {}

    public static void main(String[] args) {
        Options options = Options.defaults();
        print("lying header", stream("10000 10000\n..\n"), options);
        print("endless line", endless(".".repeat(4096).getBytes(UTF_8)), options);
        print(
                "endless JSON string",
                new SequenceInputStream(
                        stream("{\"grid\":[\""), endless(".".repeat(4096).getBytes(UTF_8))),
                options);
        print("deep JSON", stream("[".repeat(1_000_000)), options);
        // A lower limit than the real one, which takes many seconds to reach.
        Limits limits = new Limits(options.limits().boardHeap(), 256 << 20, 1);
        print(
                "endless gzip",
                endless(Archives.gzip((".".repeat(999) + "\n").repeat(1000))),
                options.withLimits(limits));
    }

    private static void print(String label, InputStream in, Options options) {
        System.out.println(label + ": "
                + Readings.all(in, options).stream().map(Readings::brief).toList());
    }

    private static InputStream stream(String content) {
        return new ByteArrayInputStream(content.getBytes(UTF_8));
    }

    static InputStream endless(byte[] piece) {
        return new ByteArrayInputStream(piece) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                pos %= count;
                return super.read(into, offset, length);
            }
        };
    }
}
