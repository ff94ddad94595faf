package io.gridmate.formats.internal.record;

import java.util.Optional;

/** Where a board came from: its file, its place there from 0, and its own name if it has one. */
public record Origin(String source, long index, Optional<String> name) {}
