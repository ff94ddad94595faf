package io.gridmate.pipeline.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.Sha256;
import java.util.HexFormat;

/** A digest of everything that decided a file's content. Equal ones mean that the work need not be redone. */
public record Fingerprint(String hex) {
    /** For work that can never be skipped. No digest equals it. */
    public static final Fingerprint NONE = new Fingerprint("none");

    public static Fingerprint of(String... parts) {
        StringBuilder text = new StringBuilder();
        for (String part : parts) {
            text.append(part.length()).append(':').append(part);
        }
        byte[] digest = Sha256.start().digest(text.toString().getBytes(UTF_8));
        return new Fingerprint(HexFormat.of().formatHex(digest, 0, 16));
    }
}
