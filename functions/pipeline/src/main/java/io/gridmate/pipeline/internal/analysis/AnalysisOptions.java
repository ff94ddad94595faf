package io.gridmate.pipeline.internal.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Cell;
import io.gridmate.formats.internal.read.ReadOptions;
import io.gridmate.formats.internal.record.BoardDigest;
import java.util.HexFormat;
import java.util.Optional;

/** Everything besides a file's name and content that decides its result. */
public record AnalysisOptions(ReadOptions reading, Optional<Cell> start) {
    /** Equal for two runs only if their options, limits and release are equal. */
    public String fingerprint() {
        byte[] text = (Release.VERSION + " " + reading + " start=" + start).getBytes(UTF_8);
        return HexFormat.of().formatHex(BoardDigest.sha256().digest(text), 0, 16);
    }
}
