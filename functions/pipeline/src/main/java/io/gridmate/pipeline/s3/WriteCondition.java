package io.gridmate.pipeline.s3;

import java.util.Optional;

/** What must be true of a key for a write to it to take effect. */
public record WriteCondition(Optional<String> ifMatch, Optional<String> ifNoneMatch) {
    public static final WriteCondition ALWAYS = new WriteCondition(Optional.empty(), Optional.empty());
    public static final WriteCondition ABSENT = new WriteCondition(Optional.empty(), Optional.of("*"));

    public static WriteCondition replacing(ObjectInfo old) {
        return new WriteCondition(Optional.of('"' + old.etag() + '"'), Optional.empty());
    }
}
