package io.gridmate.pipeline.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A digest of everything that decided a file's content. Equal stamps mean that the work need not be redone. */
public record Stamp(String hex) {
    public static Stamp of(String... parts) {
        StringBuilder text = new StringBuilder();
        for (String part : parts) {
            text.append(part.length()).append(':').append(part);
        }
        byte[] digest = sha256().digest(text.toString().getBytes(UTF_8));
        return new Stamp(HexFormat.of().formatHex(digest, 0, 16));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java platform has SHA-256", impossible);
        }
    }

    /** Spelled out, because linking a record's own comparison slows a short run noticeably. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stamp stamp && hex.equals(stamp.hex);
    }

    @Override
    public int hashCode() {
        return hex.hashCode();
    }
}
