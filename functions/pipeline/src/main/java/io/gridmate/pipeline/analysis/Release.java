package io.gridmate.pipeline.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Which release of Gridmate is running. */
public final class Release {
    public static final String VERSION = readVersion();

    private Release() {}

    private static String readVersion() {
        try (InputStream in = Objects.requireNonNull(Release.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
