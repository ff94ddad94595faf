package io.gridmate.pipeline.s3;

import org.jspecify.annotations.Nullable;

/** What must be true of a key for a write to it to take effect, as the values of the two headers that say so. */
public record WriteCondition(
        @Nullable String ifMatch, @Nullable String ifNoneMatch) {
    public static final WriteCondition ALWAYS = new WriteCondition(null, null);
    public static final WriteCondition ABSENT = new WriteCondition(null, "*");

    public static WriteCondition replacing(ObjectInfo old) {
        return new WriteCondition('"' + old.etag() + '"', null);
    }
}
